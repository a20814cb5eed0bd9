import { randomUUID } from 'node:crypto';
import type { Dirent } from 'node:fs';
import { mkdir, open, readdir, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Readable } from 'node:stream';
import { text as textOf } from 'node:stream/consumers';
import { DAY } from '@chalkpost/rules';
import { StoreUnavailable, syncToDisk } from '@chalkpost/runtime';
import { isId, keyAt, markerPath, pathOf, prefixOf } from './file-path';
import { FileStore, type ByteRange, type FileKey, type FileOwner, type MarkerKey } from './file-store';
import { STORE, writeFrom } from './write-from';

/** A file is written under a temporary name, and renamed once it is complete and synced. */
export class FolderStore extends FileStore {
  private readonly arriving: string;

  constructor(private readonly root: string) {
    super();
    this.arriving = join(root, '.arriving');
  }

  put(key: FileKey, content: Readable): Promise<void> {
    return this.write(pathOf(key), content);
  }

  async open(key: FileKey, range?: ByteRange): Promise<Readable | undefined> {
    return this.read(pathOf(key), range);
  }

  async delete(key: FileKey): Promise<void> {
    await rm(join(this.root, pathOf(key)), { force: true }).catch((error: unknown) => {
      throw new StoreUnavailable(STORE, error);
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
      if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw new StoreUnavailable(STORE, error);
    }
  }

  async *sizesOf(owner: FileOwner): AsyncIterable<FileKey & { size: number }> {
    for await (const key of this.listUnder(prefixOf(owner).split('/').slice(0, -1))) {
      const found = await stat(join(this.root, pathOf(key))).catch(absent);
      if (found) yield { ...key, size: found.size };
    }
  }

  putMarker({ kind, name }: MarkerKey, text: string): Promise<void> {
    return this.write(markerPath(kind, name), Readable.from([Buffer.from(text)]));
  }

  async readMarker({ kind, name }: MarkerKey): Promise<string | undefined> {
    const content = await this.read(markerPath(kind, name));
    return content && textOf(content);
  }

  async *listMarkers(kind: MarkerKey['kind']): AsyncIterable<MarkerKey> {
    for (const { name } of await this.entriesIn(markerPath(kind))) if (isId(name)) yield { kind, name };
  }

  /** Removes temporary files left by a crash. Another process may be writing here, so recent ones stay. */
  async sweep(now: number): Promise<void> {
    for (const name of await readdir(this.arriving).catch(() => [])) {
      const path = join(this.arriving, name);
      const written = await stat(path).catch(() => undefined);
      if (written && written.mtimeMs < now - DAY) await rm(path, { force: true });
    }
  }

  private write(place: string, content: Readable): Promise<void> {
    const path = join(this.root, place);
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

  private async read(place: string, range?: ByteRange): Promise<Readable | undefined> {
    return (await open(join(this.root, place)).catch(absent))?.createReadStream(range);
  }

  private async entriesIn(...steps: string[]): Promise<Dirent[]> {
    return (await readdir(join(this.root, ...steps), { withFileTypes: true }).catch(absent)) ?? [];
  }

  private async *listUnder(steps: string[]): AsyncIterable<FileKey> {
    for (const entry of await this.entriesIn(...steps)) {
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

/** Only a path that is not there counts as empty. */
function absent(error: unknown): undefined {
  if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
  throw new StoreUnavailable(STORE, error);
}
