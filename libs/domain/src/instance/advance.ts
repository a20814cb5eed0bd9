import type { Assignment } from '../assignment/assignment';
import { limits } from '../limits';
import type { Roster } from '../roster/roster';
import { audienceOf, recipientsFixed } from './assign';
import { termsOf, type Instance, type Recipient } from './instance';
import type { CancelReason, InstanceEvent, Terms, Transport } from './instance-events';
import { isActive, recipientStatus } from './status';

export interface Surroundings {
  roster: Roster;
  assignment: Assignment;
  transport: Transport;
  now: number;
}

/**
 * One step that brings an instance into line with its roster, its assignment and the clock; call it
 * until it yields nothing. It compares states and never asks which event prompted it, so it does
 * not matter who calls it, how often, or in what order the news arrived.
 */
export function advance(instance: Instance, around: Surroundings): InstanceEvent[] {
  const terms = termsOf(instance);
  if (instance.canceled) return [];
  if (!instance.fixed) return leaveWhenDue(terms, around);
  const steps = [
    ...withdraw(instance, terms, around.roster),
    ...admit(instance, terms, instance.fixed.rosterRevision, around.roster),
    ...reviewDeliveries(instance, around),
  ];
  return steps.filter(({ data }) => data.personIds.length > 0).slice(0, 1);
}

type Step = Extract<InstanceEvent, { data: { personIds: string[] } }>;

function leaveWhenDue(terms: Terms, { roster, assignment, now }: Surroundings): InstanceEvent[] {
  if (!assignment.content) return canceled('assignment-deleted');
  if (terms.personId && !roster.people.has(terms.personId)) return canceled('person-deleted');
  if (!terms.personId && terms.groupIds.every((id) => roster.groups.get(id)?.deleted))
    return canceled('group-deleted');
  if (terms.scheduledSendDate && now < Date.parse(terms.scheduledSendDate)) return [];
  if (audienceOf(terms, roster).length === 0) return canceled('no-recipients');
  return [recipientsFixed(terms, assignment.content, roster)];
}

function canceled(reason: CancelReason): InstanceEvent[] {
  return [{ type: 'InstanceCanceled', data: { reason } }];
}

function withdraw(instance: Instance, terms: Terms, roster: Roster): Step[] {
  const isMember = (id: string): boolean =>
    terms.groupIds.some((groupId) => roster.groups.get(groupId)?.members.has(id));
  const deleted = owing(instance, (_, id) => !roster.people.has(id));
  const left = terms.personId ? [] : owing(instance, (_, id) => !isMember(id));
  return [
    { type: 'RecipientsCanceled', data: { personIds: deleted, reason: 'person-deleted' } },
    { type: 'RecipientsCanceled', data: { personIds: left, reason: 'left-group' } },
  ];
}

function admit(instance: Instance, terms: Terms, fixedAtRevision: number, roster: Roster): Step[] {
  const dueAt = Date.parse(terms.dueDate);
  const added = new Set<string>();
  const restored = new Set<string>();
  for (const group of terms.groupIds.flatMap((id) => roster.groups.get(id) ?? [])) {
    if (group.deleted) continue;
    for (const [id, { joinedAt, joinedRevision, sendOpenHomework }] of group.members) {
      const entitled = joinedRevision <= fixedAtRevision || (sendOpenHomework && joinedAt < dueAt);
      if (!entitled || !roster.people.has(id)) continue;
      const recipient = instance.recipients.get(id);
      if (!recipient) added.add(id);
      else if (recipient.cancelReason === 'left-group') restored.add(id);
    }
  }
  return [
    { type: 'RecipientsAdded', data: { personIds: onePart(added), dueDate: terms.dueDate } },
    { type: 'RecipientsRestored', data: { personIds: onePart(restored) } },
  ];
}

function reviewDeliveries(instance: Instance, { roster, transport, now }: Surroundings): Step[] {
  const stranded = owing(
    instance,
    ({ delivery, mailed }) => transport === 'smtp' && delivery === 'sent' && mailed?.transport === 'mailbox',
  );
  const linkEnded = owing(
    instance,
    (recipient, id) =>
      recipient.delivery !== 'queued' &&
      recipient.mailed?.linkGeneration !== roster.people.get(id)?.linkGeneration &&
      isActive(recipientStatus(recipient, now)),
  );
  return [
    { type: 'MailNeverLeft', data: { personIds: stranded } },
    { type: 'ResendRequested', data: { personIds: linkEnded, reason: 'new-link' } },
  ];
}

function owing(instance: Instance, matches: (recipient: Recipient, personId: string) => boolean): string[] {
  const found = instance.recipients
    .toSeq()
    .filter((recipient, id) => recipient.progress === 'open' && matches(recipient, id));
  return onePart(found.keys());
}

function onePart(personIds: Iterable<string>): string[] {
  return [...personIds].slice(0, limits.recipients);
}
