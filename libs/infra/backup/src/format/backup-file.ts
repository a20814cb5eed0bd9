import { dirname } from 'node:path';
import { findSecret, type Secret, type Settings } from '@chalkpost/config';
import type { FileStore } from '@chalkpost/files';
import { FilePool } from '../pool/file-pool';
import { damaged } from './faults';
import { FrameReader } from './frame-reader';
import { HEADER_BYTES, isMadeWith } from './header';
import type { Backup, BackupRecord, Manifest, PooledFile } from './records';

/** Keeps the file open, so that every pass reads the same file even if another is renamed over it. */
export class BackupFile implements Backup {
  private constructor(
    readonly frames: FrameReader,
    readonly manifest: Manifest,
    readonly pool: FilePool,
  ) {}

  get secret(): Secret {
    return this.frames.secret;
  }

  /**
   * Refuses a file that is not a backup, or was made with another secret. Later damage shows only when it is
   * read.
   */
  static async open(path: string, settings: Settings): Promise<BackupFile> {
    const frames = await FrameReader.open(path, (header) => secretFor(header, settings));
    try {
      const { label } = await frames.first();
      if (label.kind !== 'manifest') throw damaged(HEADER_BYTES);
      return new BackupFile(frames, label, new FilePool(dirname(path), label.installationId, frames.secret));
    } catch (error) {
      await frames.close();
      throw error;
    }
  }

  /**
   * Yields authenticated records in order, with pooled files inlined. The backup is complete only if this
   * ends without an error. If the pool is missing, files are read from `survived` instead.
   */
  async *records(survived?: FileStore): AsyncGenerator<BackupRecord, void> {
    for await (const record of this.frames.records(isEnd)) {
      if (record.label.kind !== 'pooled') yield record;
      for (const file of pooledIn(record)) yield* this.pool.read(file, survived);
    }
  }

  /** The pooled files that the backup lists. For a damaged backup, only the entries that can still be read. */
  async *pooledFiles(): AsyncIterable<PooledFile> {
    for await (const record of this.frames.records(isEnd, () => undefined)) yield* pooledIn(record);
  }

  close(): Promise<void> {
    return this.frames.close();
  }
}

export function isEnd({ label }: BackupRecord): boolean {
  return label.kind === 'end';
}

export function pooledIn({ label, content }: BackupRecord): PooledFile[] {
  return label.kind === 'pooled' ? (JSON.parse(content.toString()) as PooledFile[]) : [];
}

function secretFor(header: Buffer, settings: Settings): Secret {
  const secret = findSecret(settings);
  if (secret && isMadeWith(secret, header)) return secret;
  const fault = secret
    ? `This backup was made with another secret than the one in ${settings.appSecret ? 'APP_SECRET' : 'the data folder'}`
    : 'The secret is missing, and a backup does not hold it';
  throw new Error(
    `${fault}. Set APP_SECRET to that of the installation that was backed up, or put its "secret" file in ${settings.dataDir}.`,
  );
}
