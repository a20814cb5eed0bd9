import { createHash, randomBytes } from 'node:crypto';
import { open } from 'node:fs/promises';
import type { Secret } from '@chalkpost/config';
import { cutOff, damaged, fromNewerRelease, notABackup } from './faults';

const MAGIC = Buffer.from('CHALKPOSTBACKUP\n');
/** A backup that holds its own files stays in the first format, which every release reads. */
export const FORMATS = { whole: 1, pooled: 2 };

/** Every format keeps this layout, so that any release can tell a newer backup from a damaged one. */
const [FORMAT_AT, SALT_AT, PROOF_AT, CHECKSUM_AT] = [16, 20, 52, 84];
export const HEADER_BYTES = 116;

export function newHeader(secret: Secret, format = FORMATS.whole): Buffer {
  const header = Buffer.alloc(HEADER_BYTES);
  MAGIC.copy(header);
  header.writeUInt32BE(format, FORMAT_AT);
  randomBytes(PROOF_AT - SALT_AT).copy(header, SALT_AT);
  derive(secret, 'proof', header).copy(header, PROOF_AT);
  checksumOf(header).copy(header, CHECKSUM_AT);
  return header;
}

/** Needs no secret, so a damaged header is never mistaken for a wrong secret. */
export function checkHeader(header: Buffer): void {
  if (header.length === 0 || !MAGIC.subarray(0, header.length).equals(header.subarray(0, MAGIC.length)))
    throw notABackup();
  if (header.length < HEADER_BYTES) throw cutOff();
  if (!checksumOf(header).equals(header.subarray(CHECKSUM_AT))) throw damaged(0);
  const format = header.readUInt32BE(FORMAT_AT);
  if (!Object.values(FORMATS).includes(format)) throw fromNewerRelease(`format ${format}`);
}

export function isMadeWith(secret: Secret, header: Buffer): boolean {
  return derive(secret, 'proof', header).equals(header.subarray(PROOF_AT, CHECKSUM_AT));
}

/** The salt gives each file a key of its own, so its frames can simply be numbered for their nonces. */
export function keyOf(secret: Secret, header: Buffer): Buffer {
  return derive(secret, 'key', header);
}

/** Whether a file begins as a backup does. */
export async function isBackup(path: string): Promise<boolean> {
  const file = await open(path);
  const { buffer } = await file.read(Buffer.alloc(MAGIC.length)).finally(() => file.close());
  return buffer.equals(MAGIC);
}

function derive(secret: Secret, use: 'proof' | 'key', header: Buffer): Buffer {
  return secret.sign('backups', Buffer.concat([Buffer.from(use), header.subarray(0, PROOF_AT)]));
}

function checksumOf(header: Buffer): Buffer {
  return createHash('sha256').update(header.subarray(0, CHECKSUM_AT)).digest();
}
