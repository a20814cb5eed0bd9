import { nodeBundle } from '../rspack/node.js';

export default nodeBundle({ entry: { main: './e2e/simulation/main.ts' }, folder: 'simulation' });
