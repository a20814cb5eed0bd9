import { chainHash, NO_HASH, type SealedEvent, type Tip } from '@chalkpost/event-store';

export type Link = Pick<Tip, 'revision' | 'hash'>;

/** What is wrong with an event as the next of its stream, if anything. */
export function chainFault(
  before: Link | undefined,
  event: Omit<SealedEvent, 'id' | 'type'>,
): string | undefined {
  const expected = (before?.revision ?? -1) + 1;
  if (event.revision !== expected)
    return `${event.stream} has revision ${event.revision} where ${expected} should be`;
  if (chainHash(before?.hash ?? NO_HASH, event.body) !== event.hash)
    return `the hash chain of ${event.stream} breaks at revision ${event.revision}`;
}
