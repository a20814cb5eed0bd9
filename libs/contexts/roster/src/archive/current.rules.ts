import { Refusal } from '@chalkpost/rules';
import type { Group, Person, Roster } from '../roster/roster-state.rules';
import { groupOf, personOf } from '../roster/roster.rules';

/** Neither deleted nor archived. */
export function isCurrentPerson({ people, archivedPeople }: Roster, personId: string): boolean {
  return people.has(personId) && !archivedPeople.has(personId);
}

export function isCurrentGroup({ deleted, archivedAt }: Group): boolean {
  return !deleted && archivedAt === undefined;
}

export function currentPersonOf(roster: Roster, personId: string): Person {
  const person = personOf(roster, personId);
  if (!roster.archivedPeople.has(personId)) return person;
  throw new Refusal('person-archived', `${person.details.fullName} is archived. Restore them first.`, {
    personId,
  });
}

export function currentGroupOf(roster: Roster, groupId: string): Group {
  const group = groupOf(roster, groupId);
  if (isCurrentGroup(group)) return group;
  throw new Refusal('group-archived', `The group ${group.details.name} is archived. Restore it first.`, {
    groupId,
  });
}

export function currentGroupsOf({ groups }: Roster, personId: string): Roster['groups'] {
  return groups.filter((group) => isCurrentGroup(group) && group.members.has(personId));
}
