import { Refusal } from '../refusals';
import { recipientOf, termsOf, type Instance } from './instance';
import type { InstanceEvent, Mailing, MailKind, Transport } from './instance-events';
import { nextReminder } from './reminder-schedule';

export interface OwedMail {
  kind: MailKind;
  sequence: number;
  /** Never before `now`. */
  at: number;
}

/** The next message that this recipient is owed, if nothing else happens first. */
export function nextMail(instance: Instance, personId: string, now: number): OwedMail | undefined {
  const recipient = instance.recipients.get(personId);
  if (!recipient) return undefined;
  const { progress, delivery, wantsLink, mailings: sequence } = recipient;
  if (delivery === 'queued' && (progress === 'open' || wantsLink))
    return { kind: 'homework', sequence, at: now };
  const reminder = progress === 'open' ? nextReminder(termsOf(instance), recipient, now) : undefined;
  return reminder && { ...reminder, sequence };
}

export type MailResult = { transport: Transport } | { fault: 'recipient' | 'server'; reply: string };

/** A message that has left is a fact, even if the work was canceled while it was on its way. */
export function recordMail(instance: Instance, mailing: Mailing, result: MailResult): InstanceEvent[] {
  if (mailing.sequence < recipientOf(instance, mailing.personId).mailings) return [];
  if ('transport' in result)
    return [{ type: 'EmailSent', data: { ...mailing, transport: result.transport } }];
  return [
    { type: 'EmailFailed', data: { ...mailing, fault: result.fault }, personal: { reply: result.reply } },
  ];
}

/** A message that is waiting for its next try goes now, and does not go twice. */
export function resend(instance: Instance, personId: string): InstanceEvent[] {
  if (recipientOf(instance, personId).progress === 'canceled') {
    throw new Refusal('homework-canceled', 'Canceled homework cannot be sent again');
  }
  return [{ type: 'ResendRequested', data: { personIds: [personId], reason: 'by-teacher' } }];
}
