// Homework that could not be mailed before it was due waits for the teacher, so that nobody is overdue on arrival.
import { limits } from '@chalkpost/contract';
import type { Transport } from '@chalkpost/mail/rules';
import { Refusal, toIso } from '@chalkpost/rules';
import { newDueTime } from '../extensions/extend.rules';
import type { InstanceEvent } from '../instances/instance-events.rules';
import { recipientsWho, termsOf, type Instance } from '../instances/instance.rules';
import type { Recipient } from '../recipients/recipient.rules';

export function isHeld({ progress, delivery, heldFor, dueAt }: Recipient): boolean {
  return progress === 'open' && delivery === 'queued' && heldFor === dueAt;
}

/** The whole instance is held, and has no recipients yet. */
export function isHeldUnsent({ fixed, canceled, hold, terms }: Instance): boolean {
  return !fixed && !canceled && hold !== undefined && hold.dueDate === terms?.dueDate;
}

export function holdUnsent(instance: Instance): InstanceEvent[] {
  const { dueDate } = termsOf(instance);
  return isHeldUnsent(instance) ? [] : [{ type: 'HomeworkHeld', data: { personIds: [], dueDate } }];
}

/** If it is too late for one of `among`, all who share that due time are held together, so the teacher is notified once. */
export function holdUnmailed(
  instance: Instance,
  among: string[],
  { transport, now }: { transport: Transport; now: number },
): InstanceEvent[] {
  const isTooLate = (recipient?: Recipient): recipient is Recipient =>
    recipient !== undefined &&
    now >= recipient.dueAt &&
    !isHeld(recipient) &&
    awaitsFirstMail(recipient, transport);
  const first = among.map((id) => instance.recipients.get(id)).find(isTooLate);
  if (!first) return [];
  const personIds = recipientsWho(instance, (other) => other.dueAt === first.dueAt && isTooLate(other));
  const data = { personIds: personIds.slice(0, limits.recipients), dueDate: toIso(first.dueAt) };
  return [{ type: 'HomeworkHeld', data }];
}

/** Mail that was asked for after the due time is not late by any delay, and whoever has had the homework loses nothing by a second copy. */
function awaitsFirstMail(recipient: Recipient, transport: Transport): boolean {
  const { progress, delivery, dueAt, resentAt = 0, mailed, bounces, handIn } = recipient;
  const hasArrived = mailed?.transport === transport && !bounces.includes(`student ${mailed.sequence}`);
  return progress === 'open' && delivery === 'queued' && resentAt < dueAt && !hasArrived && !handIn;
}

/** The hold that the teacher has yet to be notified of, unless they have dealt with it already. */
export function holdToAnnounce(instance: Instance): Instance['hold'] {
  const { hold, holdAnnounced, recipients } = instance;
  const isUnannounced =
    hold?.revision !== holdAnnounced && (isHeldUnsent(instance) || recipients.some(isHeld));
  return isUnannounced ? hold : undefined;
}

/** Those who got the homework in time keep their due time. */
export function sendHeld(
  instance: Instance,
  given: { dueDate: string },
  context: { zone: string; now: number },
): InstanceEvent[] {
  const personIds = heldPeople(instance);
  const dueDate = toIso(newDueTime(instance, context.now, { dueDate: given.dueDate }, context));
  if (!instance.fixed)
    return [
      { type: 'InstanceRescheduled', data: { dueDate, scheduledSendDate: null, timeZone: context.zone } },
    ];
  const extended: InstanceEvent = { type: 'RecipientsExtended', data: { personIds, dueDate } };
  return isHeldForAll(instance) && dueDate > termsOf(instance).dueDate
    ? [{ type: 'InstanceExtended', data: { dueDate } }, extended]
    : [extended];
}

/** Those who got the homework in time still owe it. */
export function cancelHeld(instance: Instance): InstanceEvent[] {
  const personIds = heldPeople(instance);
  // More students may be on their way to a step that waits for hand-ins.
  return isHeldForAll(instance) && !termsOf(instance).gated
    ? [{ type: 'InstanceCanceled', data: { reason: 'by-teacher' } }]
    : [{ type: 'RecipientsCanceled', data: { personIds, reason: 'by-teacher' } }];
}

function isHeldForAll({ recipients }: Instance): boolean {
  return recipients.every((recipient) => isHeld(recipient) || recipient.progress === 'canceled');
}

function heldPeople(instance: Instance): string[] {
  const personIds = recipientsWho(instance, isHeld);
  if (personIds.length > 0 || isHeldUnsent(instance)) return personIds;
  throw new Refusal('not-held', 'This homework is not held. It may have been sent or canceled meanwhile.');
}
