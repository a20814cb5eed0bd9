import { nodeBundle } from './rspack/node.js';

export default nodeBundle({ entry: { main: './e2e/fuzz/main.ts' }, folder: 'fuzz' });
