import { createHash } from 'node:crypto';

/** From 0 up to 1, and always the same for the same subject, so that every demo tells the same story. */
export function chance(...subject: (string | number)[]): number {
  return createHash('sha256').update(subject.join()).digest().readUInt32BE() / 2 ** 32;
}
