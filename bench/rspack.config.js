import { nodeBundle } from '../tools/rspack/node.js';

export default nodeBundle({
  entry: {
    'send-to-class': './bench/src/send-to-class.ts',
    'long-import': './bench/src/long-import.ts',
    'back-up-and-restore': './bench/src/back-up-and-restore.ts',
    'long-lists': './bench/src/long-lists.ts',
  },
  folder: 'bench',
});
