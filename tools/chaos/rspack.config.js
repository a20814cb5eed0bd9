import { nodeBundle } from '../rspack/node.js';

export default nodeBundle({ entry: { main: './e2e/chaos/main.ts' }, folder: 'chaos' });
