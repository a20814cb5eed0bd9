import { withChanges } from '@chalkpost/rules';
import { currentPersonOf } from '../archive/current.rules';
import type { GroupDetails, RosterEvent } from '../roster/roster-events.rules';
import type { Roster } from '../roster/roster-state.rules';
import { groupOf } from '../roster/roster.rules';
import { joined, refuseOverfull, setMembersOf } from './memberships.rules';

export function createGroup(
  roster: Roster,
  groupId: string,
  details: GroupDetails,
  memberIds: string[] = [],
): RosterEvent[] {
  const members = [...new Set(memberIds)];
  refuseOverfull(members.length);
  for (const personId of members) currentPersonOf(roster, personId);
  return [{ type: 'GroupCreated', data: { groupId }, text: details }, ...joined(groupId, members)];
}

export function updateGroup(
  roster: Roster,
  groupId: string,
  changes: Partial<GroupDetails>,
  memberIds?: string[],
  sendOpenHomework = false,
): RosterEvent[] {
  const details = withChanges(groupOf(roster, groupId).details, changes);
  const moves = memberIds ? setMembersOf(roster, groupId, memberIds, sendOpenHomework) : [];
  return details ? [{ type: 'GroupUpdated', data: { groupId }, text: details }, ...moves] : moves;
}

export function deleteGroup(roster: Roster, groupId: string): RosterEvent[] {
  if (roster.groups.get(groupId)?.deleted) return [];
  groupOf(roster, groupId);
  return [{ type: 'GroupDeleted', data: { groupId } }];
}
