import { filesOfPage, type Release } from '@chalkpost/remote-manifest';
import { contractVersion } from '@chalkpost/shell-contract';
import type { ModuleFederationRuntimePlugin } from '@module-federation/enhanced/runtime';
import { NotLoaded } from './not-loaded';

/** Tells the federation runtime what our part of a manifest adds: whether a release fits, and which files to fetch. */
export const releasePlugin: ModuleFederationRuntimePlugin = {
  name: 'chalkpost-release',

  loadRemoteSnapshot(args) {
    const { manifestJson, manifestUrl = '', remoteSnapshot } = args;
    if (!manifestJson || !('modules' in remoteSnapshot)) return args;
    const { declaration, files } = (manifestJson.metaData as unknown as { chalkpost: Release }).chalkpost;
    if (!(declaration.contractVersion <= contractVersion)) {
      const versions = `contract version ${declaration.contractVersion}, and this shell has ${contractVersion}`;
      throw new NotLoaded('incompatible', `"${declaration.name}" needs ${versions}`);
    }

    // The runtime would take a container that has run before, with the requests that it had trouble with.
    Reflect.set(window, remoteSnapshot.globalName, undefined);
    const attempt = new URL(manifestUrl).searchParams.get('attempt');
    const query = attempt ? `?attempt=${attempt}` : '';
    const needed = [...new Set([...files.always, ...filesOfPage(files, location.pathname)])];
    const assets = (ending: string) => ({
      sync: needed
        .filter((file) => file.endsWith(ending) && file !== files.entry)
        .map((file) => file + query),
      async: [],
    });

    return {
      ...args,
      remoteSnapshot: {
        ...remoteSnapshot,
        remoteEntry: `${files.entry}${query}`,
        modules: [{ moduleName: 'remote', assets: { js: assets('.js'), css: assets('.css') } }],
      },
    };
  },
};
