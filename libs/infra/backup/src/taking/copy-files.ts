import type { FileKey, FileStore } from '@chalkpost/files';
import {
  fileFault,
  measureStored,
  type FileFault,
  type Measure,
  type NamedFiles,
} from '@chalkpost/integrity';
import type { BackupWriter } from '../format/backup-writer';
import type { FilePool } from '../pool/file-pool';

const POOLED_IN_A_RECORD = 2_000;

export interface Pooling {
  pool: FilePool;
  /** May throw, if the disk has no room for so many more bytes. */
  checkRoom(bytes: number): Promise<void>;
}

/** Copies every file of the store, and checks each against the size and digest that its event records. */
export class FileCopying {
  private readonly faults: FileFault[] = [];
  private readonly seen = new Set<FileKey>();
  private readonly pooled: string[] = [];

  constructor(
    private readonly store: FileStore,
    private readonly named: NamedFiles,
    private readonly writer: BackupWriter,
    private readonly pooling?: Pooling,
  ) {}

  /** Returns the faults. They include files that were legitimately deleted during the copy. */
  async run(onCopied: () => void): Promise<FileFault[]> {
    for await (const key of this.store.list()) {
      if (await (this.pooling ? this.pool(key, this.pooling) : this.copy(key))) onCopied();
      if (this.pooled.length >= POOLED_IN_A_RECORD) await this.writePooled();
    }
    await this.writePooled();
    const unseen = this.named.all().filter((file) => !this.seen.has(file));
    return [...this.faults, ...unseen.flatMap((file) => fileFault(file, undefined) ?? [])];
  }

  /** Returns false if the file has been deleted since it was listed. */
  private async copy(key: FileKey): Promise<boolean> {
    const content = await this.store.open(key);
    if (content) await this.writer.writeFile(key, content, (found) => this.isSound(key, found));
    return content !== undefined;
  }

  private async pool(key: FileKey, pooling: Pooling): Promise<boolean> {
    const found = await measureStored(this.store, key);
    if (!found) return false;
    const file = { key, digest: found.digest };
    const isWanted = this.wrongWith(key, found) === undefined;
    if (isWanted && !(await pooling.pool.holds(file))) {
      await pooling.checkRoom(found.size);
      const content = await this.store.open(key);
      if (!content) return false;
      await pooling.pool.add(file, content).finally(() => content.destroy());
    }
    if (this.isSound(key, found)) this.pooled.push(JSON.stringify(file));
    return isWanted;
  }

  private writePooled(): Promise<void> {
    return this.writer.writeAll({ kind: 'pooled' }, this.pooled.splice(0));
  }

  private isSound(key: FileKey, found: Measure): boolean {
    const [file, fault] = [this.named.find(key), this.wrongWith(key, found)];
    if (file) this.seen.add(file);
    if (fault) this.faults.push(fault);
    return !fault;
  }

  private wrongWith(key: FileKey, found: Measure): FileFault | undefined {
    const file = this.named.find(key);
    return file && fileFault(file, found);
  }
}
