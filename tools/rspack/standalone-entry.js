import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import { rspack } from '@rspack/core';

let runtime;

/**
 * A remote's container borrows the federation runtime from the shell, which saves 11 kB for each remote on a page.
 * Any other host has none to lend. So this emits the container again with the runtime in front, for the manifest.
 */
export async function emitStandaloneEntry(compilation, entry) {
  const container = compilation.getAsset(entry).source.source().toString();
  const code = `${await (runtime ??= bundleRuntime())}\n${container.replace(/\n\/\/# sourceMappingURL=.*/, '')}`;
  const name = `assets/standalone.${createHash('sha256').update(code).digest('hex').slice(0, 16)}.js`;
  compilation.emitAsset(name, new rspack.sources.RawSource(code));
  return name;
}

async function bundleRuntime() {
  const compiler = rspack({
    mode: 'production',
    context: import.meta.dirname,
    entry: './runtime-core.js',
    plugins: [new rspack.DefinePlugin({ ENV_TARGET: '"web"' })],
  });
  let code;
  compiler.hooks.shouldEmit.tap('standalone-entry', (compilation) => {
    code = compilation.getAsset('main.js')?.source.source().toString();
    return false;
  });
  const stats = await promisify(compiler.run.bind(compiler))();
  await promisify(compiler.close.bind(compiler))();
  if (stats.hasErrors()) throw new Error(stats.toString('errors-only'));
  return code;
}
