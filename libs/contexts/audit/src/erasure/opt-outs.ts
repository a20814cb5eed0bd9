import { recordDeletionStage } from '@chalkpost/accounts';
import { isOutage } from '@chalkpost/database';
import { Streams, type Body, type Origin, type StoredEvent } from '@chalkpost/event-store';
import { findEvent, type OptOut, type OptOutParts, type OptOutPolicy } from '@chalkpost/integrity';
import {
  requestErasure,
  rosterOf,
  rosterStream,
  setSubscribed,
  type Reader,
  type Roster,
} from '@chalkpost/roster';

/** What a restore must not undo: erasures, deleted accounts, and each reader's choice about mail. */
export const optOutPolicy: OptOutPolicy = { find: findOptOut, apply: applyOptOut };

async function findOptOut(
  { id, stream, revision, type, body }: StoredEvent,
  { streams }: OptOutParts,
): Promise<OptOut | undefined> {
  if (!['AccountDeletionRequested', 'ErasureRequested', 'Unsubscribed', 'Resubscribed'].includes(type))
    return undefined;
  const { teacher, actor, data } = JSON.parse(body) as Body;
  if (type === 'AccountDeletionRequested') return { kind: 'deleted-account', teacher };
  const { personId, reader } = data as { personId: string; reader: Reader };
  if (type === 'ErasureRequested') return { kind: 'erased-person', teacher, personId };
  // A teacher resubscribes someone only by changing the address, and a restore would bring back the old one.
  if (actor === teacher) return undefined;
  const subscribed = type === 'Resubscribed';
  // An old event, read again, must not replace the marker of a later one.
  const person = (await readableRoster(streams, teacher))?.people.get(personId);
  if (person?.unsubscribed[reader] === subscribed) return undefined;
  return { kind: 'subscription', teacher, personId, reader, subscribed, event: { id, stream, revision } };
}

async function applyOptOut(
  optOut: OptOut,
  origin: Origin,
  { log, keys, streams }: OptOutParts,
): Promise<void> {
  const { teacher } = optOut;
  if (optOut.kind === 'deleted-account') {
    await recordDeletionStage(streams, 'AccountDeletionRequested', origin);
    return;
  }
  if ((await keys.erasedAmong([teacher])).size > 0) return;
  // If the log has the marker's event, it is at least as up to date as the marker.
  if (optOut.kind === 'subscription' && (await findEvent(log, optOut.event))) return;
  if (!(await readableRoster(streams, teacher))) return;
  const { personId } = optOut;
  await streams.execute(rosterStream, teacher, origin, (roster) => {
    if (optOut.kind === 'erased-person')
      return roster.erasures.has(personId) ? requestErasure(roster, personId) : [];
    return roster.people.has(personId)
      ? setSubscribed(roster, personId, optOut.reader, optOut.subscribed)
      : [];
  });
}

/**
 * Returns undefined if the roster's stream is broken. Nobody on it can then be mailed, and other teachers
 * must not be blocked by it.
 */
function readableRoster(streams: Streams, teacher: string): Promise<Roster | undefined> {
  return rosterOf(streams, teacher).catch((error: unknown) => {
    if (isOutage(error)) throw error;
    return undefined;
  });
}
