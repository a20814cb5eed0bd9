import { open, type FileHandle } from 'node:fs/promises';
import { findSecret, type Secret, type Settings } from '@chalkpost/config';
import { cutOff, damaged, notABackup } from './faults';
import { LENGTH_BYTES, openFrame, readLength } from './frames';
import { checkHeader, HEADER_BYTES, isMadeWith, keyOf } from './header';
import type { BackupRecord, Manifest } from './records';

/** It stays open, so each reading is of the same file even if another takes its name. */
export class BackupFile {
  private constructor(
    private readonly file: FileHandle,
    private readonly key: Buffer,
    readonly manifest: Manifest,
  ) {}

  /** Refuses what is no backup, and the wrong secret. Damage further in shows only on reading. */
  static async open(path: string, settings: Settings): Promise<BackupFile> {
    const file = await open(path).catch((error: unknown) => {
      throw new Error('The backup cannot be read', { cause: error });
    });
    try {
      if (!(await file.stat()).isFile()) throw notABackup();
      const header = await bytesAt(file, 0, HEADER_BYTES);
      checkHeader(header);
      const key = keyOf(secretFor(header, settings), header);
      const { label } = (await frameAt(file, key, 0, HEADER_BYTES)).record;
      if (label.kind !== 'manifest') throw damaged(HEADER_BYTES);
      return new BackupFile(file, key, label);
    } catch (error) {
      await file.close();
      throw error;
    }
  }

  /** Each is authentic and in its place. The file is whole only if this ends without an error. */
  async *records(): AsyncGenerator<BackupRecord, void> {
    for (let number = 0, offset = HEADER_BYTES; ; number++) {
      const { record, end } = await frameAt(this.file, this.key, number, offset);
      const isLast = record.label.kind === 'end';
      if (isLast && (await bytesAt(this.file, end, 1)).length > 0) throw damaged(end);
      yield record;
      if (isLast) return;
      offset = end;
    }
  }

  close(): Promise<void> {
    return this.file.close();
  }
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

async function frameAt(
  file: FileHandle,
  key: Buffer,
  number: number,
  offset: number,
): Promise<{ record: BackupRecord; end: number }> {
  const exactly = async (from: number, length: number): Promise<Buffer> => {
    const bytes = await bytesAt(file, from, length);
    if (bytes.length < length) throw cutOff();
    return bytes;
  };
  const length = readLength(await exactly(offset, LENGTH_BYTES));
  const record = length && (await openFrame(key, number, await exactly(offset + LENGTH_BYTES, length)));
  if (!record) throw damaged(offset);
  return { record, end: offset + LENGTH_BYTES + length };
}

/** Fewer only at the end of the file. */
async function bytesAt(file: FileHandle, offset: number, length: number): Promise<Buffer> {
  const bytes = Buffer.allocUnsafe(length);
  let filled = 0;
  while (filled < length) {
    const { bytesRead } = await file.read(bytes, filled, length - filled, offset + filled);
    if (bytesRead === 0) break;
    filled += bytesRead;
  }
  return bytes.subarray(0, filled);
}
