import type { NewInstance, NewRepeat, RecipientPreview, RunStart } from '@chalkpost/api-client';
import { counted } from '@chalkpost/contract';

export type Audience = Pick<NewInstance, 'groupIds' | 'personId' | 'personIds'>;

/** One request, apart from the homework or the plan that it sends. */
export interface Sending {
  audience: Audience;
  terms: NewInstance | Omit<NewRepeat, 'assignmentId'> | RunStart;
}

/** Groups with the same due date share a sending. A chosen person who is in a chosen group gets it with the group. */
export function sendingsByDueDate(
  recipients: RecipientPreview,
  dueDateOf: (groupId?: string) => string,
  termsFor: (dueDate: string) => NewInstance,
): Sending[] {
  const groupsDue = new Map<string, string[]>();
  for (const { id } of recipients.groups)
    groupsDue.set(dueDateOf(id), [...(groupsDue.get(dueDateOf(id)) ?? []), id]);
  const personIds = peopleInNoGroup(recipients);
  return [
    ...[...groupsDue].map(([date, groupIds]) => ({ audience: { groupIds }, terms: termsFor(date) })),
    ...(personIds.length > 0 ? [{ audience: { personIds }, terms: termsFor(dueDateOf()) }] : []),
  ];
}

/** A plan or a repeat runs for groups or for one person, so each chosen person gets a run of their own. */
export function sendingsAsRuns(recipients: RecipientPreview, terms: Sending['terms']): Sending[] {
  const groupIds = recipients.groups.map(({ id }) => id);
  return [
    ...(groupIds.length > 0 ? [{ groupIds }] : []),
    ...peopleInNoGroup(recipients).map((personId) => ({ personId })),
  ].map((audience) => ({ audience, terms }));
}

export function peopleInNoGroup({ people }: RecipientPreview): string[] {
  return people.filter(({ groupId }) => groupId === null).map(({ id }) => id);
}

export function idsIn(sendings: Sending[]): { groupIds: string[]; personIds: string[] } {
  return {
    groupIds: sendings.flatMap(({ audience }) => audience.groupIds ?? []),
    personIds: sendings.flatMap(({ audience }) => audience.personIds ?? audience.personId ?? []),
  };
}

/** "7A, 7B and Mia Lindqvist". */
export function nameAudiences(sendings: Sending[], { groups, people }: RecipientPreview): string {
  const { groupIds, personIds } = idsIn(sendings);
  const ids = new Set([...groupIds, ...personIds]);
  const names = [
    ...groups.filter(({ id }) => ids.has(id)).map(({ name }) => name),
    ...people.filter(({ id }) => ids.has(id)).map(({ fullName }) => fullName),
  ];
  return nameSome(names.slice(0, 6), ids.size);
}

/** `names` are the first of so many. */
export function nameSome(names: string[], count: number): string {
  const rest = count - names.length;
  const others = rest > 0 ? [counted(rest, names.length > 0 ? 'other' : 'recipient')] : [];
  return new Intl.ListFormat('en-GB').format([...names, ...others]);
}
