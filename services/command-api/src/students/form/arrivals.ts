import { createHash, randomUUID } from 'node:crypto';
import type { Readable } from 'node:stream';
import { refuseTooManyFiles, type StoredFile } from '@chalkpost/domain';
import { storeFile, type FileKey, type FileStore } from '@chalkpost/files';
import { log } from '@chalkpost/runtime';

/** The files that one request has stored, and that no event names yet. */
export class Arrivals {
  private stored: StoredFile[] = [];

  constructor(
    private readonly store: FileStore,
    private readonly owner: Omit<FileKey, 'id'>,
  ) {}

  async add(name: string, content: Readable): Promise<void> {
    refuseTooManyFiles(this.stored.length + 1);
    this.stored.push(await storeFile(this.store, { ...this.owner, id: randomUUID() }, name, content));
  }

  /**
   * The files, with each one that the student had sent before replaced by that earlier one. So a form
   * that is sent again, because its answer was lost, doubles no file and makes no hand-in late.
   */
  async against(earlier: StoredFile[]): Promise<StoredFile[]> {
    const files: StoredFile[] = [];
    for (const file of [...this.stored]) {
      const twin = await this.twinOf(file, earlier);
      files.push(twin ?? file);
      if (twin) await this.remove(file);
    }
    return files;
  }

  async removeAll(): Promise<void> {
    await Promise.all(this.stored.map((file) => this.remove(file)));
  }

  private async remove({ id }: StoredFile): Promise<void> {
    this.stored = this.stored.filter((file) => file.id !== id);
    await this.store
      .delete({ ...this.owner, id })
      .catch((err: unknown) =>
        log.warn({ err, fileId: id }, 'A file that nothing names is left in the store'),
      );
  }

  /** Phones call every photo "image.jpg", so only the bytes can tell. */
  private async twinOf(file: StoredFile, earlier: StoredFile[]): Promise<StoredFile | undefined> {
    for (const other of earlier.filter(({ name, size }) => name === file.name && size === file.size)) {
      if ((await this.digestOf(other)) === (await this.digestOf(file))) return other;
    }
    return undefined;
  }

  private async digestOf({ id }: StoredFile): Promise<string> {
    const hash = createHash('sha256');
    for await (const chunk of (await this.store.open({ ...this.owner, id })) ?? [])
      hash.update(chunk as Buffer);
    return hash.digest('hex');
  }
}
