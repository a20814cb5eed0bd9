import { createHash } from 'node:crypto';
import type { SealedEvent } from '../event-log';

/** What a stream's first event chains to. */
export const NO_HASH = '';

/**
 * Covers the stored bytes but not the position, so the hash survives erasure, upcasting and a move to another
 * store.
 */
export function chainHash(previousHash: string, body: string): string {
  return createHash('sha256').update(`${previousHash}\n${body}`).digest('hex');
}

export function checkLink(previousHash: string, event: SealedEvent): void {
  if (chainHash(previousHash, event.body) === event.hash) return;
  throw new Error(`The hash chain of ${event.stream} breaks at revision ${event.revision}`);
}
