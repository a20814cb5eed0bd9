import { randomUUID } from 'node:crypto';
import { open, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';

/** After a crash the file is there whole or not at all. Only its owner can read it. */
export async function writeDurably(path: string, content: string | Buffer): Promise<void> {
  const draft = `${path}.${randomUUID()}.draft`;
  try {
    await writeFile(draft, content, { mode: 0o600, flush: true });
    await rename(draft, path);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined);
    throw error;
  }
  await syncToDisk(dirname(path));
}

/** Syncs a file or a folder. */
export async function syncToDisk(path: string): Promise<void> {
  try {
    await syncOpenedFor('r', path);
  } catch (error) {
    // Windows syncs only a file that is open for writing, and never a folder: NTFS journals those itself.
    if ((error as NodeJS.ErrnoException).code !== 'EPERM') throw error;
    if (!(await stat(path)).isDirectory()) await syncOpenedFor('r+', path);
  }
}

async function syncOpenedFor(access: 'r' | 'r+', path: string): Promise<void> {
  const handle = await open(path, access);
  try {
    await handle.sync();
  } finally {
    await handle.close();
  }
}
