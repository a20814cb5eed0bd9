import type { DomainEvent } from '@chalkpost/domain';
import { parseStreamName, type Appended } from '@chalkpost/event-store';
import type { Dependents } from '@chalkpost/read-models';

type Finders = {
  [Event in DomainEvent as Event['type']]?: (event: Appended<Event>) => Dependents | undefined;
};

const finders: Finders = {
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
  AssignmentDeleted: ({ stream }) => ({ waitingWithAssignment: parseStreamName(stream).id }),
};

export function mayNeedFollowUp(type: string): boolean {
  return Object.hasOwn(finders, type);
}

export function dependentsOf(event: Appended<DomainEvent>): Dependents | undefined {
  const find = finders[event.type] as ((event: Appended<DomainEvent>) => Dependents | undefined) | undefined;
  return find?.(event);
}
