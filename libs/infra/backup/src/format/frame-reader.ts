import { open, type FileHandle } from 'node:fs/promises';
import type { Secret } from '@chalkpost/config';
import { BackupDamage, cutOff, damaged, notABackup } from './faults';
import { LENGTH_BYTES, openFrame, readLength } from './frames';
import { checkHeader, HEADER_BYTES, keyOf } from './header';
import { RECORD_BYTES, type BackupRecord } from './records';

/** After this many lost frames in a row, the reader stops searching for the next frame's number. */
const MOST_LOST = 2_000;

interface Frame {
  record: BackupRecord;
  number: number;
  end: number;
}

/** Reads the records of a backup, or of one file in a pool. */
export class FrameReader {
  private constructor(
    private readonly file: FileHandle,
    readonly secret: Secret,
    private readonly key: Buffer,
  ) {}

  static async open(path: string, secretFor: (header: Buffer) => Secret): Promise<FrameReader> {
    const file = await open(path).catch((error: unknown) => {
      throw new Error('The backup cannot be read', { cause: error });
    });
    try {
      if (!(await file.stat()).isFile()) throw notABackup();
      const header = await bytesAt(file, 0, HEADER_BYTES);
      checkHeader(header);
      const secret = secretFor(header);
      return new FrameReader(file, secret, keyOf(secret, header));
    } catch (error) {
      await file.close();
      throw error;
    }
  }

  async first(): Promise<BackupRecord> {
    return (await this.frameAt(0, HEADER_BYTES)).record;
  }

  /** With `onDamage`, damage is reported instead of thrown, and reading resumes at the next frame that decrypts. */
  async *records(
    isLast: (record: BackupRecord) => boolean,
    onDamage?: (offset: number) => void,
  ): AsyncGenerator<BackupRecord, void> {
    for (let number = 0, offset = HEADER_BYTES; ;) {
      const frame = await this.frameAt(number, offset).catch((error: unknown) => {
        if (!onDamage || !(error instanceof BackupDamage)) throw error;
        onDamage(offset);
        return this.frameAfter(number, offset);
      });
      if (!frame) return;
      const { record, end } = frame;
      if (isLast(record) && !onDamage && (await bytesAt(this.file, end, 1)).length > 0) throw damaged(end);
      yield record;
      if (isLast(record)) return;
      [number, offset] = [frame.number + 1, end];
    }
  }

  close(): Promise<void> {
    return this.file.close();
  }

  private async frameAt(number: number, offset: number): Promise<Frame> {
    const exactly = async (from: number, length: number): Promise<Buffer> => {
      const bytes = await bytesAt(this.file, from, length);
      if (bytes.length < length) throw cutOff();
      return bytes;
    };
    const length = readLength(await exactly(offset, LENGTH_BYTES));
    const record =
      length && (await openFrame(this.key, number, await exactly(offset + LENGTH_BYTES, length)));
    if (!record) throw damaged(offset);
    return { record, number, end: offset + LENGTH_BYTES + length };
  }

  /**
   * A length followed by its complement marks a possible frame, which decrypts only with the right frame
   * number.
   */
  private async frameAfter(lost: number, offset: number): Promise<Frame | undefined> {
    for (let from = offset + 1; ; from += RECORD_BYTES) {
      const bytes = await bytesAt(this.file, from, RECORD_BYTES + LENGTH_BYTES - 1);
      if (bytes.length < LENGTH_BYTES) return undefined;
      for (let at = 0; at + LENGTH_BYTES <= bytes.length; at++) {
        const length = readLength(bytes, at);
        if (!length) continue;
        const sealed = await bytesAt(this.file, from + at + LENGTH_BYTES, length);
        // A frame takes more than 24 bytes, which bounds how many can lie in between.
        const most = lost + Math.min(MOST_LOST, (from + at - offset) / 24);
        for (let number = lost; sealed.length === length && number <= most; number++) {
          const record = await openFrame(this.key, number, sealed);
          if (record) return { record, number, end: from + at + LENGTH_BYTES + length };
        }
      }
    }
  }
}

/** Returns fewer bytes only at the end of the file. */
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
