import type { Sql } from '@chalkpost/database';
import { parseStreamName, type Appended } from '@chalkpost/event-store';
import type { Bringing } from '@chalkpost/kernel';
import { rosterEvents, type RosterEvent } from '@chalkpost/roster';
import { systemAccess } from '@chalkpost/rules';
import { assignmentEvents } from '../assignments/assignment-event-table.rules';
import type { AssignmentEvent } from '../assignments/assignment.rules';
import { findInstanceIds, type Dependents } from '../instances/instance-lookups';

export type ChangeAround = Appended<
  | Bringing<RosterEvent, typeof rosterEvents, 'update-instances'>
  | Bringing<AssignmentEvent, typeof assignmentEvents, 'update-instances'>
>;

/** An event whose table entry names `update-instances` does not compile until it has a finder here. */
const finders: { [Type in ChangeAround['type']]: (event: ChangeAround & { type: Type }) => Dependents } = {
  PersonUpdated: ({ data }) =>
    data.readdressed ? { readdressed: data.personId } : { owedBy: [data.personId] },
  LinksReplaced: ({ data }) => ({ owedBy: [data.personId] }),
  Resubscribed: ({ data }) => ({ owedBy: [data.personId] }),
  PersonDeleted: ({ data }) =>
    data.mergedInto ? { everSentTo: data.personId } : { owedBy: [data.personId] },
  PersonErased: ({ data }) => ({ handedInBy: data.personId }),
  MemberLeft: ({ data }) => ({ owedBy: data.personIds }),
  MemberJoined: ({ data, occurredAt }) => ({
    returning: data.personIds,
    ...(data.sendOpenHomework && { offer: { group: data.groupId, dueAfter: occurredAt } }),
  }),
  GroupDeleted: ({ data }) => ({ waitingWithGroup: data.groupId }),
  PeopleArchived: ({ data }) => ({ owedBy: data.personIds }),
  PeopleRestored: ({ data }) => ({ returning: data.personIds }),
  GroupArchived: ({ data, occurredAt }) => ({ membersOf: data.groupId, dueAfter: occurredAt }),
  GroupRestored: ({ data, occurredAt }) => ({ membersOf: data.groupId, dueAfter: occurredAt }),
  AssignmentDeleted: ({ stream }) => ({ waitingWithAssignment: parseStreamName(stream).id }),
};

/** The instances that an event may change. The read tables must already show that event. */
export function findDependents(db: Sql, event: ChangeAround): Promise<string[]> {
  const find = finders[event.type] as (event: ChangeAround) => Dependents;
  return findInstanceIds(db, systemAccess(event.teacher), find(event));
}
