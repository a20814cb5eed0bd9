import { fileURLToPath } from 'node:url';
import { rspack } from '@rspack/core';
import { browserConfig } from './browser.js';
import { federation, sharedByRemote } from './federation.js';
import { manifest } from './manifest.js';
import { releaseName } from './release.js';

export function remoteConfig(name, folder, { development = false } = {}) {
  const release = releaseName(name, folder);
  const container = `chalkpost_${release.replaceAll('-', '_')}`;
  const routes = fileURLToPath(new URL('src/remote.tsx', folder));

  return browserConfig({
    name,
    release,
    folder,
    development,
    entry: {},
    // A release can be served from anywhere; the development server has to be told the place.
    publicPath: development ? `/remotes/${name}/` : 'auto',
    plugins: [
      new rspack.EntryPlugin(import.meta.dirname, './public-path.js', { name: container }),
      federation({
        name: container,
        filename: development ? 'assets/entry.js' : 'assets/entry.[contenthash].js',
        exposes: { './remote': { import: routes, name: 'remote' } },
        shared: sharedByRemote(),
      }),
      manifest({ routes, container }),
    ],
  });
}
