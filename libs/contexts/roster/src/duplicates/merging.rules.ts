import { Invalid } from '@chalkpost/rules';
import { currentPersonOf } from '../archive/current.rules';
import { joined } from '../groups/memberships.rules';
import { addressOf, hasSameAddress, respelling } from '../people/addresses.rules';
import { setSubscribed } from '../people/links.rules';
import { updatePerson } from '../people/people.rules';
import { readers, type Reader } from '../people/readers.rules';
import type { PersonDetails, RosterEvent } from '../roster/roster-events.rules';
import type { Roster } from '../roster/roster-state.rules';
import { personOf } from '../roster/roster.rules';

/**
 * The duplicate is deleted, and each of their instances then moves their work to the kept person. No group
 * grows, so no limit applies.
 */
export function mergePeople(roster: Roster, personId: string, intoPersonId: string): RosterEvent[] {
  if (roster.merges.get(personId)?.into === intoPersonId) return [];
  const [duplicate, kept] = [personOf(roster, personId), personOf(roster, intoPersonId)];
  if (personId === intoPersonId) throw new Invalid('Choose another person to merge them into');
  if (!roster.archivedPeople.has(personId)) currentPersonOf(roster, intoPersonId);

  const details = mergedDetails(duplicate.details, kept.details);
  const withFreeIds = { ...roster, personByExternalId: roster.personByExternalId.clear() };
  const isOptedOut = (reader: Reader): boolean =>
    duplicate.unsubscribed[reader] &&
    addressOf(details, reader) !== undefined &&
    hasSameAddress(duplicate.details, details, reader);
  const gained = roster.groups.filter(
    ({ deleted, members }) => !deleted && members.has(personId) && !members.has(intoPersonId),
  );
  return [
    ...updatePerson(withFreeIds, intoPersonId, details),
    ...readers.filter(isOptedOut).flatMap((reader) => setSubscribed(roster, intoPersonId, reader, false)),
    ...[...gained.keys()].flatMap((groupId) => joined(groupId, [intoPersonId])),
    {
      type: 'PersonDeleted',
      data: { personId, mergedInto: intoPersonId, ...respelling(duplicate.details, details) },
    },
  ];
}

/** The kept person's details, with the gaps filled from the duplicate's. No note is lost. */
function mergedDetails(duplicate: PersonDetails, kept: PersonDetails): PersonDetails {
  const notes = [...new Set([kept.notes, duplicate.notes].filter(Boolean))].join('\n\n');
  return {
    fullName: kept.fullName,
    email: kept.email,
    guardianEmail: kept.guardianEmail ?? duplicate.guardianEmail,
    externalId: kept.externalId ?? duplicate.externalId ?? null,
    notes: notes || null,
  };
}
