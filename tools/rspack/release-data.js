import { declaredParts, library } from './declared-parts.js';

/**
 * Our part of `mf-manifest.json`: what the app declares in `file`, and which files each page and widget needs.
 * `always` names the chunk groups that all of them need, and `entry` is a remote's container.
 */
export async function releaseData({ name, file, compilation, always, entry }) {
  const { declaration, imports } = await declaredParts(name, file);
  const inPage = filesOf([...compilation.entrypoints.values()]);
  const common = filesOf(always.map((group) => compilation.namedChunkGroups.get(group)));

  const filesFor = (request) =>
    filesOf(
      compilation.chunkGroups.filter(({ origins }) =>
        origins.some(
          (origin) => request && origin.request === request && origin.module?.nameForCondition() === file,
        ),
      ),
    ).filter((asset) => !inPage.includes(asset) && !common.includes(asset));
  const byPart = (requests) =>
    Object.fromEntries(requests.map(([part, request]) => [part, filesFor(request)]));

  const files = { entry, always: common, routes: byPart(imports.routes), widgets: byPart(imports.widgets) };
  try {
    return library('remote-manifest').readManifest({ metaData: { chalkpost: { declaration, files } } }, name);
  } catch (cause) {
    throw new Error(`${file} cannot be released: ${cause.message}`, { cause });
  }
}

function filesOf(groups) {
  return [...new Set(groups.flatMap((group) => group.getFiles()))].filter((asset) =>
    /\.(js|css)$/.test(asset),
  );
}
