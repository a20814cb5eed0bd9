import { formatCount, limits } from '@chalkpost/contract';
import { TooLarge } from '@chalkpost/rules';
import { joined, refuseOverfull } from '../groups/memberships.rules';
import { reservedMembers } from '../import/reservations.rules';
import type { RosterEvent } from '../roster/roster-events.rules';
import type { Roster } from '../roster/roster-state.rules';
import { groupOf, personOf } from '../roster/roster.rules';
import { isCurrentGroup, isCurrentPerson } from './current.rules';

/** So that a change fits one append, even with an event for every group. */
const MOST_IDS = 15_000;

export function archivePeople(roster: Roster, personIds: string[]): RosterEvent[] {
  for (const id of personIds) personOf(roster, id);
  const archiving = new Set(personIds.filter((id) => isCurrentPerson(roster, id)));
  const leavings = [...roster.groups.filter(isCurrentGroup)].flatMap(([groupId, { members }]) =>
    leftWithPastWork(
      groupId,
      [...members.keys()].filter((id) => archiving.has(id)),
    ),
  );
  return inOneAppend([...peopleArchived([...archiving]), ...leavings]);
}

export function restorePeople(roster: Roster, personIds: string[]): RosterEvent[] {
  for (const id of personIds) personOf(roster, id);
  const restoring = [...new Set(personIds)].filter((id) => roster.archivedPeople.has(id));
  return inOneAppend([...peopleRestored(restoring), ...rejoinings(roster, restoring)]);
}

/** With `withPeople`, the members who are then in no current group are archived too. */
export function archiveGroups(roster: Roster, groupIds: string[], withPeople: boolean): RosterEvent[] {
  const archiving = new Set(groupIds.filter((id) => isCurrentGroup(groupOf(roster, id))));
  const others = roster.groups.filter((group, id) => isCurrentGroup(group) && !archiving.has(id));
  const spared = new Set([...others.values()].flatMap(({ members }) => [...members.keys()]));
  return inOneAppend(
    [...archiving].flatMap((groupId): RosterEvent[] => {
      const members = withPeople ? [...groupOf(roster, groupId).members.keys()] : [];
      const personIds = members.filter((id) => isCurrentPerson(roster, id) && !spared.has(id));
      for (const id of personIds) spared.add(id);
      return [{ type: 'GroupArchived', data: { groupId } }, ...peopleArchived(personIds, groupId)];
    }),
  );
}

/** Members who were archived with a group come back with it. Those who were archived otherwise stay so, and leave it. */
export function restoreGroups(roster: Roster, groupIds: string[]): RosterEvent[] {
  const restoring = [...new Set(groupIds)].filter((id) => !isCurrentGroup(groupOf(roster, id)));
  const archivedIn = (groupId: string): string[] =>
    [...groupOf(roster, groupId).members.keys()].filter((id) => roster.archivedPeople.has(id));
  const returning = new Set(
    restoring.flatMap((groupId) => archivedIn(groupId).filter((id) => wasArchivedWith(roster, id, groupId))),
  );
  return inOneAppend([
    ...restoring.map((groupId): RosterEvent => ({ type: 'GroupRestored', data: { groupId } })),
    ...peopleRestored([...returning]),
    ...rejoinings(roster, [...returning]),
    ...restoring.flatMap((groupId) =>
      leftWithPastWork(
        groupId,
        archivedIn(groupId).filter((id) => !returning.has(id)),
      ),
    ),
  ]);
}

/** Of several groups that were archived at once, the event names only the first that the person was in. */
function wasArchivedWith(roster: Roster, personId: string, groupId: string): boolean {
  const { withGroupId, archivedAt } = roster.archivedPeople.get(personId) ?? {};
  return (
    withGroupId !== undefined &&
    (withGroupId === groupId || archivedAt === groupOf(roster, groupId).archivedAt)
  );
}

function rejoinings(roster: Roster, personIds: string[]): RosterEvent[] {
  const joining = new Map<string, string[]>();
  for (const personId of personIds)
    for (const groupId of roster.archivedPeople.get(personId)?.groupIds ?? []) {
      if (!joining.has(groupId)) joining.set(groupId, []);
      joining.get(groupId)?.push(personId);
    }
  return [...joining].flatMap(([groupId, ids]) => {
    const group = roster.groups.get(groupId);
    if (!group || group.deleted) return [];
    refuseOverfull(group.members.size + reservedMembers(roster, groupId) + ids.length);
    return joined(groupId, ids);
  });
}

export function peopleArchived(personIds: string[], withGroupId?: string): RosterEvent[] {
  const data = { personIds, ...(withGroupId && { withGroupId }) };
  return personIds.length > 0 ? [{ type: 'PeopleArchived', data }] : [];
}

export function peopleRestored(personIds: string[]): RosterEvent[] {
  return Array.from({ length: Math.ceil(personIds.length / limits.members) }, (_, part) => ({
    type: 'PeopleRestored',
    data: { personIds: personIds.slice(part * limits.members, (part + 1) * limits.members) },
  }));
}

export function leftWithPastWork(groupId: string, personIds: string[]): RosterEvent[] {
  return personIds.length > 0
    ? [{ type: 'MemberLeft', data: { groupId, personIds, keepsPastWork: true } }]
    : [];
}

export function inOneAppend(events: RosterEvent[]): RosterEvent[] {
  const ids = events.reduce((sum, { data }) => sum + ('personIds' in data ? data.personIds.length : 0), 0);
  if (ids <= MOST_IDS) return events;
  throw new TooLarge(
    `This would change more than ${formatCount(MOST_IDS)} people and memberships at once. Do it in parts.`,
  );
}
