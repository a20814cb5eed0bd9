import type { RosterEvent } from '../roster/roster-events.rules';
import type { Person, Roster } from '../roster/roster-state.rules';
import { personOf } from '../roster/roster.rules';
import type { Reader } from './readers.rules';

/** Revokes all of a person's links. Their open homework is then mailed again, with new ones. */
export function replaceLinks(roster: Roster, personId: string): RosterEvent[] {
  const linkGeneration = personOf(roster, personId).linkGeneration + 1;
  return [{ type: 'LinksReplaced', data: { personId, linkGeneration } }];
}

/** Only the reader can stop this teacher's mail to them, and only they can start it again. */
export function setSubscribed(
  roster: Roster,
  personId: string,
  reader: Reader,
  subscribed: boolean,
): RosterEvent[] {
  if (personOf(roster, personId).unsubscribed[reader] !== subscribed) return [];
  return [{ type: subscribed ? 'Resubscribed' : 'Unsubscribed', data: { personId, reader } }];
}

/** Whoever has unsubscribed gets no new links, so their old one must go on letting them undo it. */
export function canUndoUnsubscribing(person: Person, reader: Reader, generation: number): boolean {
  return person.unsubscribed[reader] && generation >= person.addressedSince[reader];
}
