import { didNotArrive, type Delivery } from '@chalkpost/contract';
import {
  currentPersonOf,
  isCurrentPerson,
  personOf,
  type Reader,
  type Roster,
} from '@chalkpost/roster/rules';
import { Refusal } from '@chalkpost/rules';
import { isHeld } from '../holds/hold.rules';
import type { InstanceEvent, MailKind } from '../instances/instance-events.rules';
import { recipientOf, recipientsWho, termsOf, type Instance } from '../instances/instance.rules';
import type { PendingMail, Recipient } from '../recipients/recipient.rules';
import { nextReminder, whenToRemind } from '../reminders/reminder-schedule.rules';

export interface OwedMail {
  kind: MailKind;
  sequence: number;
  /** Never before `now`. */
  at: number;
  /** It comes from the schedule of reminders, and nothing has asked for it. */
  automatic?: true;
}

/** The next message that a recipient or their guardian is owed, if nothing else happens first. */
export function nextMail(
  instance: Instance,
  personId: string,
  now: number,
  reader: Reader = 'student',
): OwedMail | undefined {
  return owedMails(instance, personId, now, reader)[0];
}

/** Soonest first. Only one of them can be sent, since that changes what the others are. */
export function owedMails(instance: Instance, personId: string, now: number, reader: Reader): OwedMail[] {
  const recipient = instance.recipients.get(personId);
  if (!recipient || isHeld(recipient)) return [];
  const terms = termsOf(instance);
  const [sequence, pendingMail] =
    reader === 'student'
      ? [recipient.mailings, recipient.pendingMail]
      : [recipient.copies, recipient.pendingCopies];
  if (reader === 'student' && isHomeworkQueued(recipient)) return [{ kind: 'homework', sequence, at: now }];

  const owed: OwedMail[] = pendingMail
    .filter((item) => isStillTrue(item, recipient, reader, now))
    .map(({ kind, at, notBefore = now }) => ({
      kind,
      sequence,
      at: isReminder(kind) ? whenToRemind(terms, at, now) : Math.max(now, notBefore),
    }));
  const reminder = reader === 'student' ? nextReminder(terms, recipient, now) : undefined;
  if (reminder) owed.push({ ...reminder, sequence, automatic: true });
  return owed.sort((one, other) => one.at - other.at);
}

export function isReminder(kind: MailKind): boolean {
  return kind === 'reminder' || kind === 'overdue';
}

export function isHomeworkQueued({ delivery, progress, wantsLink = false }: Recipient): boolean {
  return delivery === 'queued' && (progress === 'open' || (wantsLink && progress !== 'canceled'));
}

/** A homework mail that is no longer owed waits for nothing, so what is known from before it stands. */
export function settledDelivery(recipient: Recipient, isDeleted: boolean): Delivery {
  const { delivery, formerDelivery = 'withdrawn' } = recipient;
  return delivery === 'queued' && (isDeleted || !isHomeworkQueued(recipient)) ? formerDelivery : delivery;
}

export function isStillTrue(
  { kind, again }: Pick<PendingMail, 'kind' | 'again'>,
  recipient: Recipient,
  reader: Reader,
  now: number,
): boolean {
  const { progress, delivery, review, dueAt } = recipient;
  const owes = progress === 'open' && delivery === 'sent';
  switch (kind) {
    case 'homework':
      return progress !== 'canceled';
    case 'reminder':
    case 'extension':
      return owes;
    case 'correction':
      return (
        progress !== 'canceled' &&
        (reader === 'student' ? delivery === 'sent' : recipient.knowsAsOf?.guardian !== undefined)
      );
    case 'overdue':
      return owes && now > dueAt;
    case 'feedback':
      return review !== undefined && (!review.held || review.redo) && progress !== 'canceled';
    case 'canceled':
      return (
        progress === 'canceled' &&
        recipient.mailed?.transport !== undefined &&
        (again ?? !didNotArrive(delivery))
      );
  }
}

/** A message that is waiting for its next try goes now, and does not go twice. */
export function resend(instance: Instance, roster: Roster, personId: string): InstanceEvent[] {
  const { progress, feedbackFailed } = recipientOf(instance, personId);
  if (progress === 'canceled') {
    throw new Refusal('homework-canceled', 'Canceled homework cannot be sent again');
  }
  if (isHeld(recipientOf(instance, personId)))
    throw new Refusal(
      'homework-held',
      'This homework is held, since it is past due. Give it a new due date to send it.',
    );
  if (!roster.people.has(personId))
    throw new Refusal('nothing-owed', 'They have been deleted, and get no more mail');
  refuseUnreachable(roster, personId);
  // One message does for both: the homework mail has a request to redo, and the feedback has their link.
  return feedbackFailed && progress !== 'open' ? feedbackResent([personId]) : resent([personId]);
}

/** To all who still owe it, or only what has not arrived, which includes feedback. */
export function resendToAll(instance: Instance, roster: Roster, onlyUndelivered: boolean): InstanceEvent[] {
  const wants = ({ progress, delivery }: Recipient, id: string): boolean =>
    progress === 'open' && takesMail(roster, id) && (!onlyUndelivered || didNotArrive(delivery));
  const lacksFeedback = ({ progress, feedbackFailed = false }: Recipient, id: string): boolean =>
    onlyUndelivered && feedbackFailed && progress === 'done' && takesMail(roster, id);
  return [
    ...resent(recipientsWho(instance, (recipient, id) => wants(recipient, id) && !isHeld(recipient))),
    ...feedbackResent(recipientsWho(instance, lacksFeedback)),
  ];
}

function feedbackResent(personIds: string[]): InstanceEvent[] {
  return personIds.length > 0
    ? [{ type: 'RedeliveryRequested', data: { personIds, reader: 'student', kind: 'feedback' } }]
    : [];
}

function resent(personIds: string[]): InstanceEvent[] {
  return personIds.length > 0 ? [{ type: 'ResendRequested', data: { personIds, reason: 'by-teacher' } }] : [];
}

export function takesMail(roster: Roster, personId: string): boolean {
  return isCurrentPerson(roster, personId) && !personOf(roster, personId).unsubscribed.student;
}

export function refuseUnreachable(roster: Roster, personId: string): void {
  const person = roster.people.has(personId) ? currentPersonOf(roster, personId) : undefined;
  if (!person?.unsubscribed.student) return;
  throw new Refusal(
    'unsubscribed',
    `${person.details.fullName} has unsubscribed from your mail. You can still copy their link and give it to them.`,
  );
}
