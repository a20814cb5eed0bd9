import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { rspack } from '@rspack/core';

/** A folder with a page that runs this script, and knows nothing of our shell, build or plugins. */
export async function buildBareHost(script: string): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), 'chalkpost-host-'));
  writeFileSync(join(folder, 'source.js'), script);
  writeFileSync(
    join(folder, 'index.html'),
    '<!doctype html><link rel="icon" href="data:,"><main></main><script src="main.js"></script>',
  );
  const stats = await promisify(rspack)({
    mode: 'none',
    entry: join(folder, 'source.js'),
    output: { path: folder },
    optimization: { nodeEnv: 'production' },
    resolve: { modules: ['node_modules', resolve('node_modules')] },
  });
  if (stats.hasErrors()) throw new Error(stats.toString('errors-only'));
  return folder;
}
