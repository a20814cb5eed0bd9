import { fileURLToPath } from 'node:url';
import { rspack } from '@rspack/core';
import { browserConfig } from './browser.js';
import { federation, sharedByShell } from './federation.js';
import { releaseData } from './release-data.js';
import { releaseName } from './release.js';

export function shellConfig(folder, { development = false } = {}) {
  const shared = sharedByShell();
  shared['react-router'].import = 'shared-router';
  const file = fileURLToPath(new URL('src/own-parts.tsx', folder));

  return browserConfig({
    name: 'shell',
    release: releaseName('shell', folder),
    folder,
    development,
    entry: './src/main.tsx',
    publicPath: '/',
    alias: {
      'shared-router': fileURLToPath(new URL('shared-router.js', import.meta.url)),
      'whole-react-router': fileURLToPath(import.meta.resolve('react-router')),
    },
    plugins: [
      new rspack.HtmlRspackPlugin({ template: './src/index.html' }),
      new rspack.CopyRspackPlugin({
        patterns: [
          './src/preferences/service-worker.js',
          './src/worker.js',
          { from: './src/home-screen', to: 'home-screen' },
        ],
      }),
      federation({
        name: 'shell',
        shared,
        experiments: { provideExternalRuntime: true },
        describe: async (compilation) => ({
          chalkpost: await releaseData({ name: 'shell', file, compilation, always: [] }),
        }),
      }),
    ],
  });
}
