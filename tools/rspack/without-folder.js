/** The federation runtime is imported by its whole path, which source maps would then publish. */
export function withoutFolder(folder) {
  const spellings = [JSON.stringify(folder).slice(1, -1), encodeURIComponent(folder)];
  return (compiler) => {
    const { Compilation, sources } = compiler.rspack;
    const stage = Compilation.PROCESS_ASSETS_STAGE_OPTIMIZE_TRANSFER;

    compiler.hooks.thisCompilation.tap('without-folder', (compilation) => {
      compilation.hooks.processAssets.tap({ name: 'without-folder', stage }, () => {
        for (const { name, source } of compilation.getAssets()) {
          if (!/\/(entry|main)\.\w+\.js\.map$/.test(name)) continue;
          const text = spellings.reduce(
            (map, spelling) => map.replaceAll(`${spelling}node_modules`, 'node_modules'),
            String(source.source()),
          );
          compilation.updateAsset(name, new sources.RawSource(text));
        }
      });
    });
  };
}
