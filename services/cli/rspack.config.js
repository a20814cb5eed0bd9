import { chmod } from 'node:fs/promises';
import { rspack } from '@rspack/core';
import { nodeBundle } from '../../tools/rspack/node.js';

const executable = (compiler) =>
  compiler.hooks.afterEmit.tapPromise('executable', () => chmod(`${compiler.outputPath}/main.js`, 0o755));

const apiDocs = [
  { from: 'services/command-api/api-docs' },
  { from: 'node_modules/swagger-ui-dist/swagger-ui.css' },
  { from: 'node_modules/swagger-ui-dist/swagger-ui-bundle.js' },
  { from: 'node_modules/swagger-ui-dist/LICENSE' },
];

export default nodeBundle({
  entry: { main: './services/cli/src/main.ts' },
  folder: 'cli',
  plugins: [
    new rspack.BannerPlugin({ banner: '#!/usr/bin/env node', raw: true, test: /^main\.js$/ }),
    new rspack.CopyRspackPlugin({
      patterns: apiDocs.map((pattern) => ({ ...pattern, to: '../web/api-docs/' })),
    }),
    executable,
  ],
});
