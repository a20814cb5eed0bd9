import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { cp, mkdir, mkdtemp, rename, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { EmbeddedDatabase } from '@chalkpost/database';

const cache = resolve('node_modules/.cache/chalkpost');
const madeBy = [
  'node_modules/@electric-sql/pglite/package.json',
  'libs/infra/database/src/embedded/durable-pglite.ts',
];
const version = madeBy
  .reduce((hash, file) => hash.update(readFileSync(file)), createHash('sha256'))
  .digest('hex');
const empty = join(cache, `postgres-${version.slice(0, 16)}`);

/** Making an embedded database takes seconds, so these tests start from a copy of one with no tables. */
export async function copyEmptyDatabase(dataDir) {
  if (!existsSync(empty)) {
    await mkdir(cache, { recursive: true });
    const scratch = await mkdtemp(join(cache, 'making-'));
    await (await EmbeddedDatabase.open(scratch)).close();
    await rename(join(scratch, 'postgres'), empty).catch((error) => {
      // Another worker may have been quicker.
      if (!existsSync(empty)) throw error;
    });
    await rm(scratch, { recursive: true });
  }
  await cp(empty, join(dataDir, 'postgres'), { recursive: true });
}
