import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { cp, mkdir, mkdtemp, readFile, rename, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';

const cache = resolve('node_modules/.cache/chalkpost');

/** Making an embedded database takes seconds, so most tests start from a copy of one with no tables. */
export async function copyEmptyDatabase(dataDir: string): Promise<void> {
  const release = await readFile('node_modules/@electric-sql/pglite/package.json');
  const empty = join(cache, `postgres-${createHash('sha256').update(release).digest('hex').slice(0, 16)}`);
  if (!existsSync(empty)) await makeEmptyDatabase(empty);
  await cp(empty, join(dataDir, 'postgres'), { recursive: true });
}

async function makeEmptyDatabase(folder: string): Promise<void> {
  const { PGlite } = await import('@electric-sql/pglite');
  await mkdir(cache, { recursive: true });
  const scratch = await mkdtemp(join(cache, 'making-'));
  await (await PGlite.create(join(scratch, 'postgres'))).close();
  await rename(join(scratch, 'postgres'), folder).catch((error: unknown) => {
    // Another worker may have been quicker.
    if (!existsSync(folder)) throw error;
  });
  await rm(scratch, { recursive: true });
}
