import { Invalid, Refusal } from '@chalkpost/rules';
import { updateGroup } from '../groups/groups.rules';
import { joined, refuseOverfull } from '../groups/memberships.rules';
import { reservedMembers } from '../import/reservations.rules';
import type { RosterEvent } from '../roster/roster-events.rules';
import type { Roster } from '../roster/roster-state.rules';
import { inOneAppend, leftWithPastWork, peopleArchived } from './archive.rules';
import { currentGroupOf, isCurrentGroup, isCurrentPerson } from './current.rules';

/** What becomes of one class. Its members are those that it had before the new year. */
export interface ClassChange {
  groupId: string;
  name?: string;
  moveToGroupId?: string;
  /** Its members leave it, and those who are then in no current group are archived. */
  archivePeople?: boolean;
  archive?: boolean;
}

export interface NewYear {
  /** Of the list of classes that the changes were chosen from. */
  version: number;
  classes: ClassChange[];
}

export interface ClassList {
  version: number;
  classes: { groupId: string; name: string; memberCount: number }[];
}

const byName = new Intl.Collator('en', { numeric: true });

export function listClasses({ revision, groups }: Roster): ClassList {
  const classes = [...groups.filter(isCurrentGroup)]
    .map(([groupId, { details, members }]) => ({ groupId, name: details.name, memberCount: members.size }))
    .sort((one, other) => byName.compare(one.name, other.name));
  return { version: revision + 1, classes };
}

/** All classes change at once, so Year 7 can move into Year 8 while Year 8 moves on. */
export function startNewYear(roster: Roster, { version, classes }: NewYear): RosterEvent[] {
  refuseStale(roster, version);
  refuseContradictions(roster, classes);
  const membersOf = (groupId: string): string[] => [...currentGroupOf(roster, groupId).members.keys()];
  const after = membersAfter(roster, classes);
  const placed = new Set([...after.values()].flatMap((members) => [...members]));

  const archivings = classes.flatMap(({ groupId, archive, archivePeople }): RosterEvent[] => {
    const leavers = archivePeople ? membersOf(groupId) : [];
    const personIds = leavers.filter((id) => isCurrentPerson(roster, id) && !placed.has(id));
    for (const id of personIds) placed.add(id);
    return archive
      ? [{ type: 'GroupArchived', data: { groupId } }, ...peopleArchived(personIds, groupId)]
      : peopleArchived(personIds);
  });
  const joinings = [...after].flatMap(([groupId, members]) => {
    const before = currentGroupOf(roster, groupId).members;
    const joining = [...members].filter((id) => !before.has(id));
    if (joining.length > 0) refuseOverfull(members.size + reservedMembers(roster, groupId));
    return joined(groupId, joining).map(asNewYear);
  });
  const leavings = [...after].flatMap(([groupId, members]) =>
    leftWithPastWork(
      groupId,
      membersOf(groupId).filter((id) => !members.has(id)),
    ),
  );
  const renamings = classes.flatMap(({ groupId, name }) =>
    name ? updateGroup(roster, groupId, { name }) : [],
  );
  return inOneAppend([...renamings, ...archivings, ...joinings, ...leavings]);
}

function asNewYear(event: RosterEvent): RosterEvent {
  return event.type === 'MemberJoined' ? { ...event, data: { ...event.data, newYear: true } } : event;
}

/** Applied twice, from two tabs, the same changes would move everybody up by two years. */
function refuseStale(roster: Roster, version: number): void {
  if (version === roster.revision + 1) return;
  throw new Refusal(
    'roster-changed',
    'Your people or groups have changed meanwhile. Check the classes, and try again.',
  );
}

function refuseContradictions(roster: Roster, classes: ClassChange[]): void {
  const nameOf = (groupId: string): string => currentGroupOf(roster, groupId).details.name;
  const archiving = new Set(classes.filter(({ archive }) => archive).map(({ groupId }) => groupId));
  const seen = new Set<string>();
  for (const { groupId, moveToGroupId, archivePeople } of classes) {
    const name = nameOf(groupId);
    if (seen.has(groupId)) throw new Invalid(`${name} is listed twice`);
    seen.add(groupId);
    if (!moveToGroupId) continue;
    const target = nameOf(moveToGroupId);
    if (moveToGroupId === groupId)
      throw new Invalid(`Choose another group to move the students of ${name} to`);
    if (archivePeople) throw new Invalid(`The students of ${name} cannot be both moved and archived`);
    if (archiving.has(moveToGroupId))
      throw new Invalid(`The students of ${name} cannot move to ${target}, since that is being archived`);
  }
}

/** The members of each group that stays current. A group that is archived keeps its list as it is. */
function membersAfter(roster: Roster, classes: ClassChange[]): Map<string, Set<string>> {
  const after = new Map(
    [...roster.groups.filter(isCurrentGroup)].map(([id, { members }]) => [id, new Set(members.keys())]),
  );
  for (const { groupId, moveToGroupId, archivePeople, archive } of classes) {
    if (archive) after.delete(groupId);
    else if (moveToGroupId ?? archivePeople) after.set(groupId, new Set());
  }
  for (const { groupId, moveToGroupId } of classes)
    if (moveToGroupId)
      for (const id of currentGroupOf(roster, groupId).members.keys()) after.get(moveToGroupId)?.add(id);
  return after;
}
