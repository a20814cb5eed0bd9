import type { MailFault, MailResult } from '@chalkpost/mail/rules';
import type { InstanceEvent, Mailing, MailName } from '../instances/instance-events.rules';
import { recipientOf, type Instance } from '../instances/instance.rules';
import { mergedRecipientId } from '../merging/merge-recipients.rules';
import { isHomeworkQueued } from './mail.rules';

export function hasOutcome(instance: Instance, { personId, reader, sequence }: MailName): boolean {
  // A merge has overtaken the message, and the kept person's mail is counted apart.
  if (mergedRecipientId(instance.recipients, personId) !== personId) return true;
  const { mailings, copies } = recipientOf(instance, personId);
  return sequence < (reader === 'student' ? mailings : copies);
}

/** A message that has been sent is a fact, even if the work was canceled while it was in flight. */
export function recordMail(
  instance: Instance,
  mailing: Mailing,
  address: string,
  result: MailResult,
): InstanceEvent[] {
  if (hasOutcome(instance, mailing)) return [];
  const { delivery, review, progress, mailed } = recipientOf(instance, mailing.personId);
  const isLater = mailing.reader === 'student' && mailing.kind !== 'homework';
  if ('transport' in result) {
    // Whoever still owes the work is reached only by the homework itself.
    const reached =
      isLater &&
      progress !== 'open' &&
      mailed?.transport !== undefined &&
      (delivery === 'failed' || delivery === 'bounced');
    const data = { ...mailing, transport: result.transport, ...(reached && { reached }) };
    return [{ type: 'EmailSent', data, personal: { address } }];
  }
  const { fault, reply } = result;
  // A lost reminder changes nothing, unless the address is dead. But nobody can redo what they were never asked to.
  const matters =
    fault === 'recipient' || (fault !== 'unsubscribed' && mailing.kind === 'feedback' && review?.redo);
  const undelivered = isLater && delivery === 'sent' && matters;
  return [
    {
      type: 'EmailFailed',
      data: { ...mailing, fault, ...(undelivered && { undelivered }) },
      personal: { address, reply },
    },
  ];
}

/** Whether they have handed in since their homework was queued. If so, mail that may have been sent did arrive. */
export function hasAnsweredQueuedMail(instance: Instance, personId: string): boolean {
  const recipient = instance.recipients.get(personId);
  if (recipient?.delivery !== 'queued' || !recipient.handIn || isHomeworkQueued(recipient)) return false;
  return Date.parse(recipient.handIn.submittedAt) >= (recipient.resentAt ?? 0);
}

/** Said once of a homework mail that is still being tried, so that the teacher knows why it has not come. */
export function recordDelay(
  instance: Instance,
  name: MailName,
  address: string,
  { fault, reply }: MailFault,
): InstanceEvent[] {
  const { personId, reader, kind, sequence } = name;
  if (kind !== 'homework' || reader !== 'student') return [];
  if (hasOutcome(instance, name) || recipientOf(instance, personId).delayed === sequence) return [];
  return [
    { type: 'EmailDelayed', data: { personId, reader, kind, sequence, fault }, personal: { address, reply } },
  ];
}

/** A mail server took the message, and has since given up on it. */
export function recordBounce(
  instance: Instance,
  name: MailName,
  { fault, reply }: MailFault,
): InstanceEvent[] {
  const { personId, reader, kind, sequence } = name;
  const { bounces, delivery, mailed } = recipientOf(instance, personId);
  if (!hasOutcome(instance, name) || bounces.includes(`${reader} ${sequence}`)) return [];
  const undelivered = reader === 'student' && delivery === 'sent' && sequence >= (mailed?.sequence ?? 0);
  const data = { personId, reader, kind, sequence, undelivered, ...(fault === 'server' && { fault }) };
  return [{ type: 'EmailBounced', data, personal: { reply } }];
}
