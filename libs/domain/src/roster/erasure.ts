import type { RosterEvent } from './roster-events';
import { personOf, type Roster } from './roster';

/** Deletes them too, unless that was done before. */
export function requestErasure(roster: Roster, personId: string): RosterEvent[] {
  const stage = roster.erasures.get(personId);
  if (stage === 'requested' || stage === 'done') return [];
  const requested: RosterEvent = { type: 'ErasureRequested', data: { personId } };
  if (roster.deletedPeople.has(personId)) return [requested];
  if (!stage) personOf(roster, personId);
  return [{ type: 'PersonDeleted', data: { personId } }, requested];
}

/** Only once their key is a tombstone. */
export function recordErasure(roster: Roster, personId: string): RosterEvent[] {
  return roster.erasures.get(personId) === 'requested' ? [{ type: 'PersonErased', data: { personId } }] : [];
}
