// These tools share the tests' TypeScript, which Node 20 cannot run as it is.
import { nodeBundle } from './rspack/node.js';

export default nodeBundle({
  entry: {
    services: './tools/services.js',
    'smoke-test': './tools/smoke-test.js',
    'freeze-sample': './tools/freeze-sample.js',
  },
  folder: 'tools',
});
