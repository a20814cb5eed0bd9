import { readFileSync } from 'node:fs';

const lazyRoute = /lazyRoute\(\s*'([^']+)',\s*\(\) =>\s*import\('([^']+)'\)/g;
const plainRoute = /\bpath: '(\/[^']*)'/g;

/**
 * Writes `manifest.json`, which says what each page of an app needs, so that all of it can be fetched at once.
 * `routes` is the file that lists the app's routes. A remote also names its `container`.
 */
export function manifest({ routes, container }) {
  return (compiler) => {
    const { Compilation, sources } = compiler.rspack;
    const stage = Compilation.PROCESS_ASSETS_STAGE_REPORT;

    compiler.hooks.thisCompilation.tap('manifest', (compilation) => {
      compilation.hooks.processAssets.tap({ name: 'manifest', stage }, () => {
        const inPage = container ? [] : filesOf([...compilation.entrypoints.values()]);
        const files = container
          ? filesOf(['remote', container].map((name) => compilation.namedChunkGroups.get(name)))
          : [];
        const pages = pagesOf(compilation, routes, [...inPage, ...files]);
        const text = JSON.stringify({ container, files, pages }, null, 2);
        compilation.emitAsset('manifest.json', new sources.RawSource(text));
      });
    });
  };
}

function pagesOf(compilation, routes, loaded) {
  const source = readFileSync(routes, 'utf8');
  const filesFor = (request) =>
    filesOf(
      compilation.chunkGroups.filter(({ origins }) =>
        origins.some((origin) => origin.request === request && origin.module?.nameForCondition() === routes),
      ),
    ).filter((file) => !loaded.includes(file));

  return Object.fromEntries([
    ...[...source.matchAll(plainRoute)].map(([, path]) => [path, []]),
    ...[...source.matchAll(lazyRoute)].map(([, path, request]) => [path, filesFor(request)]),
  ]);
}

function filesOf(groups) {
  return [...new Set(groups.flatMap((group) => group?.getFiles() ?? []))].filter((file) =>
    /\.(js|css)$/.test(file),
  );
}
