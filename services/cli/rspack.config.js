import { chmod } from 'node:fs/promises';
import { rspack } from '@rspack/core';
import { serviceBundle } from '../../tools/rspack/node.js';

const executable = (compiler) =>
  compiler.hooks.afterEmit.tapPromise('executable', () => chmod(`${compiler.outputPath}/main.js`, 0o755));

export default serviceBundle('cli', [
  new rspack.BannerPlugin({ banner: '#!/usr/bin/env node', raw: true, test: /^main\.js$/ }),
  executable,
]);
