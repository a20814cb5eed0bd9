import { formatCount, limits } from '@chalkpost/contract';
import { Refusal, withChanges } from '@chalkpost/rules';
import { currentPersonOf } from '../archive/current.rules';
import { externalIdKey } from '../duplicates/near-matches.rules';
import { join, setGroupsOf } from '../groups/memberships.rules';
import { reserved } from '../import/reservations.rules';
import type { PersonDetails, RosterEvent } from '../roster/roster-events.rules';
import type { Roster } from '../roster/roster-state.rules';
import { identityOf, personOf } from '../roster/roster.rules';
import { hasSameAddress, respelling } from './addresses.rules';
import { setSubscribed } from './links.rules';
import { readers } from './readers.rules';

export function addPerson(
  roster: Roster,
  personId: string,
  details: PersonDetails,
  groupIds: string[] = [],
  sendOpenHomework = false,
): RosterEvent[] {
  const joinings = [...new Set(groupIds)].flatMap((groupId) =>
    join(roster, groupId, personId, sendOpenHomework),
  );
  refuseNamesake(roster, personId, details);
  refuseTakenExternalId(roster, personId, details);
  refuseTooManyPeople(roster, 1);
  return [{ type: 'PersonAdded', data: { personId }, personal: details }, ...joinings];
}

export function updatePerson(
  roster: Roster,
  personId: string,
  changes: Partial<PersonDetails>,
  groupIds?: string[],
  sendOpenHomework = false,
): RosterEvent[] {
  const person = personOf(roster, personId);
  const moves = groupIds ? setGroupsOf(roster, personId, groupIds, sendOpenHomework) : [];
  const details = withChanges({ externalId: null, ...person.details }, changes);
  if (!details) return moves;
  if (identityOf(details) !== identityOf(person.details)) refuseNamesake(roster, personId, details);
  refuseTakenExternalId(roster, personId, details);
  const readdressed = readers.filter((reader) => !hasSameAddress(person.details, details, reader));
  // A stranger may read the mail at the wrong address, so the links that went there must be revoked.
  const linkGeneration = person.linkGeneration + (readdressed.includes('student') ? 1 : 0);
  const data = {
    personId,
    linkGeneration,
    ...(readdressed.length > 0 && { readdressed }),
    ...respelling(person.details, details),
  };
  return [
    { type: 'PersonUpdated', data, personal: details },
    // It was the old address that asked for no more mail.
    ...readdressed.flatMap((reader) => setSubscribed(roster, personId, reader, true)),
    ...moves,
  ];
}

export function deletePerson(roster: Roster, personId: string): RosterEvent[] {
  if (roster.deletedPeople.has(personId)) return [];
  personOf(roster, personId);
  return [{ type: 'PersonDeleted', data: { personId } }];
}

export function refuseTooManyPeople(roster: Roster, more: number): void {
  if (more === 0 || roster.people.size + reserved(roster, 'people') + more <= limits.people) return;
  throw new Refusal('too-many-people', `A teacher can have at most ${formatCount(limits.people)} people`);
}

function refuseTakenExternalId(roster: Roster, personId: string, { externalId }: PersonDetails): void {
  const holder = externalId ? roster.personByExternalId.get(externalIdKey(externalId)) : undefined;
  if (holder === undefined || holder === personId) return;
  const { fullName } = personOf(roster, holder).details;
  const who = roster.archivedPeople.has(holder) ? `${fullName}, who is archived,` : fullName;
  throw new Refusal('external-id-taken', `${who} already has the student ID ${externalId}`, {
    personId: holder,
  });
}

function refuseNamesake(roster: Roster, personId: string, details: PersonDetails): void {
  const namesake = roster.personByIdentity.get(identityOf(details));
  if (namesake === undefined || namesake === personId) return;
  currentPersonOf(roster, namesake);
  throw new Refusal('person-exists', `${details.fullName} (${details.email}) is already in your people`, {
    personId: namesake,
  });
}
