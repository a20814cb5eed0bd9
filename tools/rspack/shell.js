import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { rspack } from '@rspack/core';
import { browserConfig } from './browser.js';
import { federation, sharedPackages } from './federation.js';

const require = createRequire(import.meta.url);

export function shellConfig(folder, { development = false } = {}) {
  const shared = sharedPackages({ eager: true });
  Object.assign(shared['react-router'], {
    import: require.resolve('./shared-router.js'),
    version: require('react-router/package.json').version,
  });

  return browserConfig({
    name: 'shell',
    folder,
    development,
    entry: './src/main.tsx',
    publicPath: '/',
    alias: { 'whole-react-router': fileURLToPath(import.meta.resolve('react-router')) },
    plugins: [
      new rspack.HtmlRspackPlugin({ template: './src/index.html' }),
      new rspack.CopyRspackPlugin({ patterns: ['./src/preferences/service-worker.js'] }),
      federation({ name: 'shell', manifest: false, shared, experiments: { provideExternalRuntime: true } }),
    ],
  });
}
