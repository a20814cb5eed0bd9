import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { rspack } from '@rspack/core';
import { browserConfig } from './browser.js';
import { federation, sharedByRemote } from './federation.js';
import { releaseData } from './release-data.js';
import { releaseName } from './release.js';
import { emitStandaloneEntry } from './standalone-entry.js';

/** With `types`, the build also holds the declarations of `./remote`. They take the compiler some seconds. */
export function remoteConfig(name, folder, { development = false, types = false } = {}) {
  const release = releaseName(name, folder);
  const container = `chalkpost_${release.replaceAll('-', '_')}`;
  const file = fileURLToPath(new URL('src/remote.tsx', folder));

  async function describe(compilation, { remoteEntry }) {
    const entry = compilation.entrypoints
      .get(container)
      .getFiles()
      .find((asset) => asset.endsWith('.js'));
    return {
      chalkpost: await releaseData({ name, file, compilation, always: ['remote'], entry }),
      remoteEntry: { ...remoteEntry, name: await emitStandaloneEntry(compilation, entry) },
    };
  }

  return browserConfig({
    name,
    release,
    folder,
    development,
    entry: {},
    // A release can be served from anywhere; the development server has to be told the place.
    publicPath: development ? `/remotes/${name}/` : 'auto',
    plugins: [
      new rspack.EntryPlugin(import.meta.dirname, './remote-start.js', { name: container }),
      federation({
        name: container,
        filename: development ? 'assets/entry.js' : 'assets/entry.[contenthash].js',
        // The generator of types misreads an import that is not in a list.
        exposes: { './remote': { import: ['./src/remote.tsx'], name: 'remote' } },
        shared: sharedByRemote(),
        experiments: { externalRuntime: true, optimization: { disableSnapshot: true, disableRemote: true } },
        dts: types && {
          consumeTypes: false,
          generateTypes: {
            tsConfigPath: join(import.meta.dirname, 'tsconfig.types.json'),
            additionalFilesToCompile: [join(import.meta.dirname, '../../libs/web/ui/src/assets.d.ts')],
            abortOnError: true,
          },
        },
        describe,
      }),
    ],
  });
}
