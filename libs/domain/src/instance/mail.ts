import { Refusal } from '../refusals';
import type { Roster } from '../roster/roster';
import { isHeld } from './hold';
import { recipientOf, recipientsWho, termsOf, type Instance } from './instance';
import type { InstanceEvent, MailKind, Reader } from './instance-events';
import type { Recipient } from './recipient';
import { nextReminder, whenToRemind } from './reminder-schedule';
import { isUndelivered } from './status';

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
  const { progress, delivery, wantsLink } = recipient;
  const [sequence, news] =
    reader === 'student' ? [recipient.mailings, recipient.news] : [recipient.copies, recipient.copiesOwed];
  if (reader === 'student' && delivery === 'queued' && (progress === 'open' || wantsLink))
    return [{ kind: 'homework', sequence, at: now }];

  const owed: OwedMail[] = news
    .filter(({ kind }) => isStillTrue(kind, recipient, reader, now))
    .map(({ kind, at }) => ({ kind, sequence, at: isReminder(kind) ? whenToRemind(terms, at, now) : now }));
  const reminder = reader === 'student' ? nextReminder(terms, recipient, now) : undefined;
  if (reminder) owed.push({ ...reminder, sequence, automatic: true });
  return owed.sort((one, other) => one.at - other.at);
}

export function isReminder(kind: MailKind): boolean {
  return kind === 'reminder' || kind === 'overdue';
}

function isStillTrue(kind: MailKind, recipient: Recipient, reader: Reader, now: number): boolean {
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
      return review !== undefined && progress !== 'canceled';
    case 'canceled':
      return progress === 'canceled' && recipient.mailed?.transport !== undefined && !isUndelivered(delivery);
  }
}

/** A message that is waiting for its next try goes now, and does not go twice. */
export function resend(instance: Instance, roster: Roster, personId: string): InstanceEvent[] {
  if (recipientOf(instance, personId).progress === 'canceled') {
    throw new Refusal('homework-canceled', 'Canceled homework cannot be sent again');
  }
  if (isHeld(recipientOf(instance, personId)))
    throw new Refusal(
      'homework-held',
      'This homework is held, since it is past due. Give it a new due date to send it.',
    );
  refuseUnsubscribed(roster, personId);
  return resent([personId]);
}

/** To all who still owe it, or only to those of them whom it has not reached. */
export function resendToAll(instance: Instance, roster: Roster, onlyUndelivered: boolean): InstanceEvent[] {
  const wants = ({ progress, delivery }: Recipient, id: string): boolean =>
    progress === 'open' && takesMail(roster, id) && (!onlyUndelivered || isUndelivered(delivery));
  return resent(recipientsWho(instance, (recipient, id) => wants(recipient, id) && !isHeld(recipient)));
}

function resent(personIds: string[]): InstanceEvent[] {
  return personIds.length > 0 ? [{ type: 'ResendRequested', data: { personIds, reason: 'by-teacher' } }] : [];
}

export function takesMail(roster: Roster, personId: string): boolean {
  return roster.people.get(personId)?.unsubscribed.student === false;
}

export function refuseUnsubscribed(roster: Roster, personId: string): void {
  const person = roster.people.get(personId);
  if (!person?.unsubscribed.student) return;
  throw new Refusal(
    'unsubscribed',
    `${person.details.fullName} has unsubscribed from your mail. You can still copy their link and give it to them.`,
  );
}
