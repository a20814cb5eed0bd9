import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readdir, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Readable } from 'node:stream';
import { finished } from 'node:stream/promises';
import type { Secret } from '@chalkpost/config';
import { pathOf, type FileStore } from '@chalkpost/files';
import { StoreUnavailable, syncToDisk } from '@chalkpost/runtime';
import { BackupWriter } from '../format/backup-writer';
import { BackupDamage } from '../format/faults';
import { FrameReader } from '../format/frame-reader';
import { FORMATS } from '../format/header';
import type { BackupRecord, PooledFile } from '../format/records';

/** One encrypted copy of each file, which all of an installation's daily backups in a folder share. */
export class FilePool {
  private readonly folder: string;

  constructor(
    backups: string,
    installationId: string,
    private readonly secret: Secret,
  ) {
    this.folder = join(backups, 'pool', String(installationId));
  }

  /** Reads the whole copy, so that a corrupt one is noticed and written again. */
  holds(file: PooledFile): Promise<boolean> {
    return finished(Readable.from(this.read(file)).resume()).then(
      () => true,
      () => false,
    );
  }

  async add(file: PooledFile, content: AsyncIterable<Buffer>): Promise<void> {
    if (await mkdir(this.folder, { recursive: true, mode: 0o700 }))
      for (const parent of [dirname(this.folder), dirname(dirname(this.folder))]) await syncToDisk(parent);
    const writer = await BackupWriter.begin(this.pathInPool(file), this.secret, FORMATS.pooled);
    try {
      await writer.writeFile(file.key, content, ({ digest }) => {
        if (digest !== file.digest)
          throw new Error(`The file ${pathOf(file.key)} changed while it was copied`);
        return true;
      });
      await writer.finish();
    } finally {
      await writer.abandon();
    }
  }

  /** Yields the last record only after the whole content has been verified. */
  async *read(file: PooledFile, survived?: FileStore): AsyncGenerator<BackupRecord, void> {
    const { key, digest } = file;
    const hash = createHash('sha256');
    let part = 0;
    try {
      for await (const content of await this.contentOf(file, survived)) {
        hash.update(content);
        yield { label: { kind: 'file', key, part: part++, last: false }, content };
      }
    } catch (error) {
      throw error instanceof StoreUnavailable ? error : this.lacks(file);
    }
    if (hash.digest('hex') !== digest) throw this.lacks(file);
    yield { label: { kind: 'file', key, part, last: true }, content: Buffer.alloc(0) };
  }

  /** Removes every other file, including leftovers of a crash. */
  async keepOnly(files: AsyncIterable<PooledFile>): Promise<void> {
    const unused = new Set(await readdir(this.folder).catch(() => []));
    if (unused.size === 0) return;
    for await (const file of files) unused.delete(this.nameOf(file));
    for (const name of unused) await rm(join(this.folder, name), { force: true });
  }

  private async contentOf(file: PooledFile, survived?: FileStore): Promise<AsyncIterable<Buffer>> {
    const path = this.pathInPool(file);
    return (existsSync(path) ? undefined : await survived?.open(file.key)) ?? this.partsAt(path);
  }

  private async *partsAt(path: string): AsyncIterable<Buffer> {
    const frames = await FrameReader.open(path, () => this.secret);
    try {
      for await (const { content } of frames.records(({ label }) => label.kind === 'file' && label.last))
        yield content;
    } finally {
      await frames.close();
    }
  }

  private lacks({ key }: PooledFile): Error {
    return new BackupDamage(
      `This backup is damaged: its copy of ${pathOf(key)} is missing or spoilt in ${this.folder}. A daily backup needs the folder "pool" beside it.`,
    );
  }

  private pathInPool(file: PooledFile): string {
    return join(this.folder, this.nameOf(file));
  }

  /** The name is a keyed hash, so it reveals neither the file's owner nor its content. */
  private nameOf({ key, digest }: PooledFile): string {
    return this.secret.sign('backups', `pool ${pathOf(key)} ${digest}`).toString('hex');
  }
}
