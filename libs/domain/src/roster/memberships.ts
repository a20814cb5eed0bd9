import { formatCount, limits } from '../limits';
import { Refusal } from '../refusals';
import { reservedMembers } from './reservations';
import { groupOf, personOf, type Roster } from './roster';
import type { RosterEvent } from './roster-events';

export function addMember(
  roster: Roster,
  groupId: string,
  personId: string,
  sendOpenHomework: boolean,
): RosterEvent[] {
  personOf(roster, personId);
  return join(roster, groupId, personId, sendOpenHomework);
}

export function removeMember(roster: Roster, groupId: string, personId: string): RosterEvent[] {
  personOf(roster, personId);
  return groupOf(roster, groupId).members.has(personId) ? left(groupId, [personId]) : [];
}

export function setGroupsOf(roster: Roster, personId: string, groupIds: string[]): RosterEvent[] {
  const wanted = new Set(groupIds);
  const leaving = roster.groups.filter(
    (group, groupId) => !group.deleted && group.members.has(personId) && !wanted.has(groupId),
  );
  return [
    ...[...wanted].flatMap((groupId) => join(roster, groupId, personId)),
    ...[...leaving.keys()].flatMap((groupId) => left(groupId, [personId])),
  ];
}

export function setMembersOf(roster: Roster, groupId: string, memberIds: string[]): RosterEvent[] {
  const { members } = groupOf(roster, groupId);
  const wanted = new Set(memberIds);
  refuseOverfull(wanted.size + reservedMembers(roster, groupId));
  for (const personId of wanted) personOf(roster, personId);
  const leaving = [...members.keys()].filter((id) => !wanted.has(id));
  const joining = [...wanted].filter((id) => !members.has(id));
  return [...left(groupId, leaving), ...joined(groupId, joining)];
}

export function join(
  roster: Roster,
  groupId: string,
  personId: string,
  sendOpenHomework = false,
): RosterEvent[] {
  const { members } = groupOf(roster, groupId);
  if (members.has(personId)) return [];
  refuseOverfull(members.size + reservedMembers(roster, groupId) + 1);
  return joined(groupId, [personId], sendOpenHomework);
}

export function joined(groupId: string, personIds: string[], sendOpenHomework = false): RosterEvent[] {
  return personIds.length > 0
    ? [{ type: 'MemberJoined', data: { groupId, personIds, sendOpenHomework } }]
    : [];
}

function left(groupId: string, personIds: string[]): RosterEvent[] {
  return personIds.length > 0 ? [{ type: 'MemberLeft', data: { groupId, personIds } }] : [];
}

export function refuseOverfull(members: number): void {
  if (members <= limits.members) return;
  throw new Refusal('too-many-members', `A group can have at most ${formatCount(limits.members)} members`);
}
