import { brotliCompressSync, gzipSync } from 'node:zlib';
import { vendorFiles } from './vendor-files.js';

/** Writes `.br` and `.gz` beside each script, stylesheet and drawing, so that no request pays for compressing. */
export function precompress(compiler) {
  const { Compilation, sources } = compiler.rspack;
  const stage = Compilation.PROCESS_ASSETS_STAGE_REPORT;

  compiler.hooks.thisCompilation.tap('precompress', (compilation) => {
    compilation.hooks.processAssets.tap({ name: 'precompress', stage }, () => {
      for (const { name, source } of compilation.getAssets()) {
        if (!/\.(js|css|svg|wasm)$/.test(name)) continue;
        const bytes = source.buffer();
        // Brotli would take seconds over each of these, and add a third copy to the package.
        if (!vendorFiles.test(name))
          compilation.emitAsset(`${name}.br`, new sources.RawSource(brotliCompressSync(bytes)));
        compilation.emitAsset(`${name}.gz`, new sources.RawSource(gzipSync(bytes, { level: 9 })));
      }
    });
  });
}
