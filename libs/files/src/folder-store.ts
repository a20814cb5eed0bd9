import { randomUUID } from 'node:crypto';
import { mkdir, open, readdir, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Readable } from 'node:stream';
import { DAY } from '@chalkpost/domain';
import { StoreAway, syncToDisk } from '@chalkpost/runtime';
import { keyAt, pathOf, prefixOf } from './file-path';
import { FileStore, type ByteRange, type FileKey, type FileOwner } from './file-store';
import { STORE, writeFrom } from './write-from';

/** A file arrives under another name, and is moved to its own once it is whole and on the disk. */
export class FolderStore extends FileStore {
  private readonly arriving: string;

  constructor(private readonly root: string) {
    super();
    this.arriving = join(root, '.arriving');
  }

  put(key: FileKey, content: Readable): Promise<void> {
    const path = join(this.root, pathOf(key));
    const draft = join(this.arriving, randomUUID());
    return writeFrom(content, async (chunks) => {
      try {
        await mkdir(this.arriving, { recursive: true, mode: 0o700 });
        await writeFile(draft, chunks, { mode: 0o600, flush: true });
        await mkdir(dirname(path), { recursive: true, mode: 0o700 });
        await rename(draft, path);
        await this.syncFolders(dirname(path));
      } finally {
        await rm(draft, { force: true }).catch(() => undefined);
      }
    });
  }

  async open(key: FileKey, range?: ByteRange): Promise<Readable | undefined> {
    const path = join(this.root, pathOf(key));
    try {
      return (await open(path)).createReadStream(range);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
      throw new StoreAway(STORE, error);
    }
  }

  async delete(key: FileKey): Promise<void> {
    await rm(join(this.root, pathOf(key)), { force: true }).catch((error: unknown) => {
      throw new StoreAway(STORE, error);
    });
  }

  list(): AsyncIterable<FileKey> {
    return this.listUnder([]);
  }

  async deleteAll(owner: FileOwner): Promise<void> {
    const folder = join(this.root, prefixOf(owner));
    try {
      await rm(folder, { recursive: true, force: true, maxRetries: 3 });
      await syncToDisk(dirname(folder));
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw new StoreAway(STORE, error);
    }
  }

  /** Removes what a crash cut short. Another process may be writing here, so recent files stay. */
  async sweep(now: number): Promise<void> {
    for (const name of await readdir(this.arriving).catch(() => [])) {
      const path = join(this.arriving, name);
      const written = await stat(path).catch(() => undefined);
      if (written && written.mtimeMs < now - DAY) await rm(path, { force: true });
    }
  }

  private async *listUnder(steps: string[]): AsyncIterable<FileKey> {
    const entries = await readdir(join(this.root, ...steps), { withFileTypes: true }).catch(
      (error: unknown) => {
        if ((error as NodeJS.ErrnoException).code === 'ENOENT') return [];
        throw new StoreAway(STORE, error);
      },
    );
    for (const entry of entries) {
      const key = keyAt([...steps, entry.name].join('/'));
      if (entry.isDirectory()) yield* this.listUnder([...steps, entry.name]);
      else if (key) yield key;
    }
  }

  /** Any folder on the way may be new, and perhaps made by another upload that has not yet synced it. */
  private async syncFolders(folder: string): Promise<void> {
    await syncToDisk(folder);
    if (folder.length >= this.root.length) await this.syncFolders(dirname(folder));
  }
}
