import { formatCount, limits } from '@chalkpost/contract';
import { Invalid, Refusal } from '@chalkpost/rules';
import { currentGroupOf, currentPersonOf } from '../archive/current.rules';
import { reservedMembers } from '../import/reservations.rules';
import type { RosterEvent } from '../roster/roster-events.rules';
import type { Roster } from '../roster/roster-state.rules';
import { groupOf, personOf } from '../roster/roster.rules';
import { joined, left, refuseOverfull } from './memberships.rules';

interface Change {
  groupId: string;
  /** The people who are to join it. */
  join?: string[];
  leave?: string[];
}

/**
 * Several people join and leave several groups, in one append. The same changes with `join` and `leave` swapped
 * undo it.
 */
export function regroup(roster: Roster, changes: Change[], sendOpenHomework: boolean): RosterEvent[] {
  if (changes.length === 0) throw new Invalid('changes must name at least one group');
  if (new Set(changes.map(({ groupId }) => groupId)).size < changes.length)
    throw new Invalid('changes must not name a group twice');
  if (changes.flatMap(({ join = [], leave = [] }) => [...join, ...leave]).length > 2 * limits.members)
    throw new Invalid(`changes can have at most ${formatCount(2 * limits.members)} ids`);

  const planned = changes.map((change) => plan(roster, change));
  const everyoneJoining = new Set(planned.flatMap(({ joining }) => joining));
  for (const { groupId, absent } of planned) {
    // Another tab has moved them somewhere else, and they would now be in two groups.
    const personId = absent.find((id) => everyoneJoining.has(id));
    if (personId === undefined) continue;
    const [{ fullName }, { name }] = [personOf(roster, personId).details, groupOf(roster, groupId).details];
    throw new Refusal('not-a-member', `${fullName} is not a member of ${name}`, { personId });
  }
  return [
    ...planned.flatMap(({ groupId, joining }) => joined(groupId, joining, sendOpenHomework)),
    ...planned.flatMap(({ groupId, leaving }) => left(groupId, leaving)),
  ];
}

interface Planned {
  groupId: string;
  joining: string[];
  leaving: string[];
  /** They are to leave, and are not members. */
  absent: string[];
}

function plan(roster: Roster, { groupId, join = [], leave = [] }: Change): Planned {
  const { members } = currentGroupOf(roster, groupId);
  const [arriving, going] = [new Set(join), new Set(leave)];
  for (const personId of arriving) {
    const { fullName } = currentPersonOf(roster, personId).details;
    if (going.has(personId)) throw new Invalid(`${fullName} cannot both join and leave the same group`);
  }
  for (const personId of going) personOf(roster, personId);
  const joining = [...arriving].filter((id) => !members.has(id));
  const leaving = [...going].filter((id) => members.has(id));
  if (joining.length > 0)
    refuseOverfull(members.size + reservedMembers(roster, groupId) + joining.length - leaving.length);
  return { groupId, joining, leaving, absent: [...going].filter((id) => !members.has(id)) };
}
