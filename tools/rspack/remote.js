import { browserConfig } from './browser.js';
import { federation, sharedPackages } from './federation.js';

export function remoteConfig(name, folder, { development = false } = {}) {
  return browserConfig({
    name,
    folder,
    development,
    entry: {},
    // A release can be served from anywhere; the development server has to be told the place.
    publicPath: development ? `/remotes/${name}/` : 'auto',
    plugins: [
      federation({
        name: `chalkpost_${name.replaceAll('-', '_')}`,
        filename: development ? 'assets/entry.js' : 'assets/entry.[contenthash].js',
        exposes: { './remote': './src/remote.tsx' },
        shared: sharedPackages({ import: false }),
        experiments: { externalRuntime: true },
      }),
    ],
  });
}
