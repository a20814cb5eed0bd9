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
  if (recipient?.progress !== 'open') return undefined;
  const sequence = recipient.mailings;
  if (recipient.delivery === 'queued') return { kind: 'homework', sequence, at: now };
  const reminder = nextReminder(termsOf(instance), recipient, now);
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

export function resend(instance: Instance, personId: string): InstanceEvent[] {
  const { progress, delivery } = recipientOf(instance, personId);
  if (progress !== 'open')
    throw new Refusal('nothing-owed', 'Only homework that is still owed can be sent again');
  if (delivery === 'queued') return [];
  return [{ type: 'ResendRequested', data: { personIds: [personId], reason: 'by-teacher' } }];
}
