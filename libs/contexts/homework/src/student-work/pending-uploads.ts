import { createHash, randomUUID } from 'node:crypto';
import type { Readable } from 'node:stream';
import type { FileOwner, FileStore, StoredFile } from '@chalkpost/files';
import type { Quotas } from '../files/quotas';
import { refuseTooManyFiles } from '../files/upload.rules';

/** The files that one request has stored, and that nothing names yet. */
export class PendingUploads {
  private stored: StoredFile[] = [];

  constructor(
    private readonly store: FileStore,
    private readonly quotas: Quotas,
    private readonly owner: FileOwner,
  ) {}

  async add(name: string, content: Readable): Promise<StoredFile> {
    refuseTooManyFiles(this.stored.length + 1);
    const file = await this.quotas.store({ ...this.owner, id: randomUUID() }, name, content);
    this.stored.push(file);
    return file;
  }

  /**
   * The files, with each one that the student had sent before in its place replaced by that earlier one. So a form
   * that is sent again, because its response was lost, duplicates no file and makes no hand-in late.
   */
  async deduplicate(earlierOf: (file: StoredFile) => StoredFile[]): Promise<StoredFile[]> {
    const files: StoredFile[] = [];
    for (const file of this.stored) files.push((await this.identicalTo(file, earlierOf(file))) ?? file);
    return files;
  }

  among(files: StoredFile[]): StoredFile[] {
    return files.filter((file) => this.stored.includes(file));
  }

  async removeAllBut(kept: StoredFile[] = []): Promise<void> {
    const unwanted = this.stored.filter((file) => !kept.includes(file));
    this.stored = this.among(kept);
    await this.quotas.discard(this.owner, unwanted);
  }

  /** Phones call every photo "image.jpg", so only the bytes can tell. They are read, since the earlier file may have been lost. */
  private async identicalTo(file: StoredFile, earlier: StoredFile[]): Promise<StoredFile | undefined> {
    for (const other of earlier.filter(({ name, size }) => name === file.name && size === file.size)) {
      if ((await this.digestOf(other)) === file.digest) return other;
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
