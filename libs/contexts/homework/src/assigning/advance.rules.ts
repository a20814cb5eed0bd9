import { limits } from '@chalkpost/contract';
import type { Transport } from '@chalkpost/mail/rules';
import { isCurrentGroup, personOf, type Membership, type Roster } from '@chalkpost/roster/rules';
import type { Assignment } from '../assignments/assignment.rules';
import { holdUnmailed, holdUnsent, isHeldUnsent } from '../holds/hold.rules';
import type { CancelReason, InstanceEvent } from '../instances/instance-events.rules';
import { ownContentOf, termsOf, type Instance } from '../instances/instance.rules';
import { takesMail } from '../mail/mail.rules';
import { needsNewLink, redeliveries } from '../mail/redelivery.rules';
import { withdrawMail } from '../mail/withdraw-mail.rules';
import { mergeRecipient } from '../merging/merge-recipients.rules';
import type { Recipient } from '../recipients/recipient.rules';
import { recipientsAdded, recipientsFixed } from './assign.rules';
import {
  audienceOf,
  groupBroughtTo,
  isInAudienceOf,
  lostAudience,
  membershipsHolding,
} from './audience.rules';
import { reasonToWithdraw } from './withdraw.rules';

export interface AdvanceContext {
  roster: Roster;
  assignment: Assignment;
  transport: Transport;
  now: number;
}

/**
 * One step that brings an instance into line with its roster, its assignment and the clock; call it
 * until it returns no events. It compares states and never asks which event prompted it, so it does
 * not matter who calls it, how often, or in what order the events arrived. With `only`, it checks
 * just those recipients, so that the check before each message does not grow with the instance.
 */
export function advance(instance: Instance, context: AdvanceContext, only?: string[]): InstanceEvent[] {
  const merging = mergeRecipient(instance.recipients, context.roster, only);
  if (merging.length > 0) return merging;
  const closing = closeErasedWork(instance, context.roster, only);
  if (closing.length > 0) return closing;
  const among = only ?? [...instance.recipients.keys()];
  const aboutMail = [
    ...withdrawMail(instance, context.roster, among),
    ...redeliveries(instance, context.roster, among, context.now),
  ];
  if (instance.canceled) return aboutMail.slice(0, 1);
  if (!instance.fixed) return sendWhenDue(instance, context);
  const { rosterRevision } = instance.fixed;
  const owing = owingAmong(instance, among);
  const steps = [
    ...withdraw(owing, instance, context.roster),
    ...(only ? [] : [admit(instance, rosterRevision, context.roster)]),
    restore(instance, context, among),
    ...reviewDeliveries(
      owingAmong(instance, among.filter(isInAudienceOf(instance, context.roster))),
      context,
    ),
    ...aboutMail,
  ];
  const step = steps.find(({ data }) => data.personIds.length > 0);
  return step ? [step] : holdUnmailed(instance, among, context);
}

type Step = Extract<InstanceEvent, { data: { personIds: string[] } }>;

function sendWhenDue(instance: Instance, { roster, assignment, now }: AdvanceContext): InstanceEvent[] {
  const terms = termsOf(instance);
  if (!assignment.content) return canceled('assignment-deleted');
  const lost = lostAudience(terms, roster);
  if (lost) return canceled(lost);
  if (terms.gated) return [];
  if (terms.scheduledSendDate && now < Date.parse(terms.scheduledSendDate)) return [];
  if (audienceOf(terms, roster).length === 0) return canceled('no-recipients');
  if (now >= Date.parse(terms.dueDate) || isHeldUnsent(instance)) return holdUnsent(instance);
  return recipientsFixed(terms, ownContentOf(instance) ?? assignment.content, roster);
}

function canceled(reason: CancelReason): InstanceEvent[] {
  return [{ type: 'InstanceCanceled', data: { reason } }];
}

/** Nothing is left of it to review, so it would wait for ever. */
function closeErasedWork({ recipients }: Instance, { erasures }: Roster, only?: string[]): InstanceEvent[] {
  const personIds = firstBatch(
    (only ?? [...erasures.keys()]).filter(
      (id) => erasures.get(id) === 'done' && recipients.get(id)?.progress === 'submitted',
    ),
  );
  return personIds.length > 0 ? [{ type: 'RecipientsTickedOff', data: { personIds } }] : [];
}

function withdraw(owing: Owing, instance: Instance, roster: Roster): Step[] {
  const holds = isInAudienceOf(instance, roster);
  const gone = owing((_, id) => !holds(id) && reasonToWithdraw(instance, roster, id) !== undefined);
  return (['person-deleted', 'archived', 'left-group'] as const).map((reason) => ({
    type: 'RecipientsCanceled',
    data: { personIds: gone.filter((id) => reasonToWithdraw(instance, roster, id) === reason), reason },
  }));
}

/** How many recipients an instance that has been sent will have, once it has caught up with this roster. */
export function recipientsExpected(instance: Instance, roster: Roster): number {
  const { fixed, canceled, recipients } = instance;
  if (!fixed || canceled) return recipients.size;
  return recipients.size + admit(instance, fixed.rosterRevision, roster).data.personIds.length;
}

function admit(instance: Instance, fixedAtRevision: number, roster: Roster): Step {
  const { groupIds, gated, dueDate } = termsOf(instance);
  const added = new Set<string>();
  for (const groupId of gated ? [] : groupIds) {
    const group = roster.groups.get(groupId);
    if (!group || !isCurrentGroup(group)) continue;
    // A group that was archived when the instance left was not sent it.
    const wasAddressed = (group.restoredRevision ?? 0) <= fixedAtRevision;
    for (const [id, membership] of group.members) {
      if (instance.recipients.has(id) || !roster.people.has(id)) continue;
      const isOffered = wasOffered(instance, membership) && groupBroughtTo(instance, roster, id) !== groupId;
      if ((wasAddressed && membership.joinedRevision <= fixedAtRevision) || isOffered) added.add(id);
    }
  }
  return recipientsAdded(instance, firstBatch(added), dueDate);
}

/**
 * Restores work that was canceled by leaving the group or by archiving, and never work that the teacher canceled.
 * What fell due while they were archived stays canceled, since they may have been away for years.
 */
function restore(instance: Instance, { roster, now }: AdvanceContext, among: string[]): Step {
  const [memberships, holds] = [membershipsHolding(instance, roster), isInAudienceOf(instance, roster)];
  const back = among.filter((id) => {
    const { cancelReason, dueAt = 0 } = instance.recipients.get(id) ?? {};
    if (cancelReason === 'archived') return now < dueAt && holds(id);
    return (
      cancelReason === 'left-group' &&
      holds(id) &&
      memberships(id).some((membership) => membership.restoresWork ?? wasOffered(instance, membership))
    );
  });
  return { type: 'RecipientsRestored', data: { personIds: firstBatch(back) } };
}

function wasOffered(instance: Instance, { sendOpenHomework, joinedAt }: Membership): boolean {
  return sendOpenHomework && wasOpenAt(instance, joinedAt);
}

/** Whether the instance was not yet due at that time. An extension does not reach back to when it had lapsed. */
function wasOpenAt(instance: Instance, time: number): boolean {
  const lapsed = instance.lapses.some(({ from, until }) => from <= time && time < until);
  return time < Date.parse(termsOf(instance).dueDate) && !lapsed;
}

function reviewDeliveries(owing: Owing, { roster, transport, now }: AdvanceContext): Step[] {
  const stranded = owing(
    ({ delivery, mailed }) => transport === 'smtp' && delivery === 'sent' && mailed?.transport === 'mailbox',
  );
  const linkEnded = owing(
    (recipient, id) => takesMail(roster, id) && needsNewLink(recipient, personOf(roster, id), now),
  );
  // What fell due while they took no mail is left for the teacher to send again.
  const wantedAgain = owing(
    ({ delivery, dueAt }, id) => delivery === 'unsubscribed' && takesMail(roster, id) && now < dueAt,
  );
  return [
    { type: 'MailNeverLeft', data: { personIds: stranded } },
    { type: 'ResendRequested', data: { personIds: wantedAgain, reason: 'resubscribed' } },
    { type: 'ResendRequested', data: { personIds: linkEnded, reason: 'new-link' } },
  ];
}

/** Finds those who still owe the work and match. */
type Owing = (matches: (recipient: Recipient, personId: string) => boolean) => string[];

function owingAmong(instance: Instance, personIds: string[]): Owing {
  return (matches) =>
    firstBatch(
      personIds.filter((id) => {
        const recipient = instance.recipients.get(id);
        return recipient?.progress === 'open' && matches(recipient, id);
      }),
    );
}

function firstBatch(personIds: Iterable<string>): string[] {
  return [...personIds].slice(0, limits.recipients);
}
