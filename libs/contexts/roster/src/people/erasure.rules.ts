import { Refusal } from '@chalkpost/rules';
import { duplicatesOf, mergedId } from '../duplicates/merges.rules';
import type { RosterEvent } from '../roster/roster-events.rules';
import type { Roster } from '../roster/roster-state.rules';
import { personOf } from '../roster/roster.rules';

/** A person and their duplicates are one, and are erased together. */
export function erasePerson(roster: Roster, personId: string): RosterEvent[] {
  const keptId = mergedId(roster, personId);
  if (keptId !== personId)
    throw new Refusal(
      'person-merged',
      'This person was merged into another. Erase that one, which erases both.',
      {
        personId: keptId,
      },
    );
  return [personId, ...duplicatesOf(roster, personId)].flatMap((id) => requestErasure(roster, id));
}

/** Deletes them too, unless that was done before. */
export function requestErasure(roster: Roster, personId: string): RosterEvent[] {
  const stage = roster.erasures.get(personId);
  if (stage === 'requested' || stage === 'done') return [];
  const requested: RosterEvent = { type: 'ErasureRequested', data: { personId } };
  if (roster.deletedPeople.has(personId)) return [requested];
  if (!stage) personOf(roster, personId);
  return [{ type: 'PersonDeleted', data: { personId } }, requested];
}

/** Call it only once the person's key has been erased. */
export function recordErasure(roster: Roster, personId: string): RosterEvent[] {
  return roster.erasures.get(personId) === 'requested' ? [{ type: 'PersonErased', data: { personId } }] : [];
}
