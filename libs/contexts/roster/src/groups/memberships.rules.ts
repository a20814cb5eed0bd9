import { formatCount, limits } from '@chalkpost/contract';
import { Invalid, Refusal } from '@chalkpost/rules';
import { currentGroupOf, currentGroupsOf, currentPersonOf } from '../archive/current.rules';
import { reservedMembers } from '../import/reservations.rules';
import type { RosterEvent } from '../roster/roster-events.rules';
import type { Roster } from '../roster/roster-state.rules';
import { personOf } from '../roster/roster.rules';

export function addMember(
  roster: Roster,
  groupId: string,
  personId: string,
  sendOpenHomework: boolean,
): RosterEvent[] {
  currentPersonOf(roster, personId);
  return join(roster, groupId, personId, sendOpenHomework);
}

export function removeMember(roster: Roster, groupId: string, personId: string): RosterEvent[] {
  personOf(roster, personId);
  return currentGroupOf(roster, groupId).members.has(personId) ? left(groupId, [personId]) : [];
}

/** One append, so that nobody is ever in neither group, and homework that went to both is never canceled. */
export function moveMembers(
  roster: Roster,
  groupId: string,
  toGroupId: string,
  personIds: string[],
  sendOpenHomework: boolean,
): RosterEvent[] {
  const [from, to] = [currentGroupOf(roster, groupId), currentGroupOf(roster, toGroupId)];
  const moving = [...new Set(personIds)];
  for (const personId of moving) {
    const { fullName } = currentPersonOf(roster, personId).details;
    // Someone who is there already has been moved by the same request from another tab.
    if (!from.members.has(personId) && !to.members.has(personId))
      throw new Refusal('not-a-member', `${fullName} is not a member of ${from.details.name}`, { personId });
  }
  if (groupId === toGroupId) throw new Invalid('Choose another group to move them to');
  const joining = moving.filter((id) => !to.members.has(id));
  if (joining.length > 0)
    refuseOverfull(to.members.size + reservedMembers(roster, toGroupId) + joining.length);
  return [
    ...joined(toGroupId, joining, sendOpenHomework),
    ...left(
      groupId,
      moving.filter((id) => from.members.has(id)),
    ),
  ];
}

export function setGroupsOf(
  roster: Roster,
  personId: string,
  groupIds: string[],
  sendOpenHomework: boolean,
): RosterEvent[] {
  const wanted = new Set(groupIds);
  if (wanted.size > 0) currentPersonOf(roster, personId);
  const leaving = currentGroupsOf(roster, personId).filter((_, groupId) => !wanted.has(groupId));
  return [
    ...[...wanted].flatMap((groupId) => join(roster, groupId, personId, sendOpenHomework)),
    ...[...leaving.keys()].flatMap((groupId) => left(groupId, [personId])),
  ];
}

export function setMembersOf(
  roster: Roster,
  groupId: string,
  memberIds: string[],
  sendOpenHomework: boolean,
): RosterEvent[] {
  const { members } = currentGroupOf(roster, groupId);
  const wanted = new Set(memberIds);
  refuseOverfull(wanted.size + reservedMembers(roster, groupId));
  for (const personId of wanted) currentPersonOf(roster, personId);
  const leaving = [...members.keys()].filter((id) => !wanted.has(id));
  const joining = [...wanted].filter((id) => !members.has(id));
  return [...left(groupId, leaving), ...joined(groupId, joining, sendOpenHomework)];
}

export function join(
  roster: Roster,
  groupId: string,
  personId: string,
  sendOpenHomework = false,
): RosterEvent[] {
  const { members } = currentGroupOf(roster, groupId);
  if (members.has(personId)) return [];
  refuseOverfull(members.size + reservedMembers(roster, groupId) + 1);
  return joined(groupId, [personId], sendOpenHomework);
}

export function joined(groupId: string, personIds: string[], sendOpenHomework = false): RosterEvent[] {
  return personIds.length > 0
    ? [{ type: 'MemberJoined', data: { groupId, personIds, sendOpenHomework, restoresWork: true } }]
    : [];
}

export function left(groupId: string, personIds: string[]): RosterEvent[] {
  return personIds.length > 0 ? [{ type: 'MemberLeft', data: { groupId, personIds } }] : [];
}

export function refuseOverfull(members: number): void {
  if (members <= limits.members) return;
  throw new Refusal('too-many-members', `A group can have at most ${formatCount(limits.members)} members`);
}
