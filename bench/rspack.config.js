import { nodeBundle } from '../tools/rspack/node.js';

export default nodeBundle({
  entry: {
    main: './bench/src/main.ts',
    'mail-sink-server': './bench/src/rig/mail-sink-server.ts',
    'plain-server': './bench/src/baselines/plain-server.ts',
    'long-import': './bench/src/long-import.ts',
    'back-up-and-restore': './bench/src/back-up-and-restore.ts',
    'long-lists': './bench/src/long-lists.ts',
  },
  folder: 'bench',
});
