import { createCipheriv, createDecipheriv } from 'node:crypto';
import { promisify } from 'node:util';
import { deflateRaw, inflateRaw } from 'node:zlib';
import type { BackupRecord, Label } from './records';

/** Each length is followed by its complement, so that a damaged length is not mistaken for a truncated file. */
export const LENGTH_BYTES = 8;
const LONGEST_FRAME = 64 * 2 ** 20;
const TAG = 16;
/** Most of an event is ids and ciphertext, which a higher level would not compress any better. */
const COMPRESSION = { level: 3, chunkSize: 256 * 1024 };

/** The frame's number is its nonce, so a frame that has been moved does not decrypt. */
export async function sealFrame(
  key: Buffer,
  number: number,
  { label, content }: BackupRecord,
): Promise<Buffer> {
  const plain = Buffer.concat([Buffer.from(`${JSON.stringify(label)}\n`), content]);
  if (plain.length > LONGEST_FRAME / 2)
    throw new Error(`A record of ${label.kind} is too large for a backup`);
  const packed = await promisify(deflateRaw)(plain, COMPRESSION);
  const length = Buffer.alloc(LENGTH_BYTES);
  length.writeInt32BE(packed.length + TAG, 0);
  length.writeInt32BE(~(packed.length + TAG), 4);
  const cipher = createCipheriv('aes-256-gcm', key, nonceOf(number));
  return Buffer.concat([length, cipher.update(packed), cipher.final(), cipher.getAuthTag()]);
}

/** Returns undefined if the length is damaged. */
export function readLength(bytes: Buffer, at = 0): number | undefined {
  const length = bytes.readInt32BE(at);
  return length === ~bytes.readInt32BE(at + 4) && length > TAG && length <= LONGEST_FRAME
    ? length
    : undefined;
}

/** Returns undefined if the frame is damaged or has been moved. */
export async function openFrame(
  key: Buffer,
  number: number,
  sealed: Buffer,
): Promise<BackupRecord | undefined> {
  const decipher = createDecipheriv('aes-256-gcm', key, nonceOf(number), { authTagLength: TAG });
  const packed = decipher.setAuthTag(sealed.subarray(-TAG)).update(sealed.subarray(0, -TAG));
  try {
    decipher.final();
  } catch {
    return undefined;
  }
  const plain = await promisify(inflateRaw)(packed, { ...COMPRESSION, maxOutputLength: LONGEST_FRAME });
  const lineEnd = plain.indexOf('\n');
  return {
    label: JSON.parse(plain.toString('utf8', 0, lineEnd)) as Label,
    content: plain.subarray(lineEnd + 1),
  };
}

function nonceOf(number: number): Buffer {
  const nonce = Buffer.alloc(12);
  nonce.writeUIntBE(number, 6, 6);
  return nonce;
}
