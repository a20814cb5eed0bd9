import type { Instance, Recipient } from '@chalkpost/api-client';

type Work = Pick<Instance | Recipient, 'status'>;

export function isActive({ status }: Work): boolean {
  return status === 'pending' || status === 'sent' || status === 'due' || status === 'overdue';
}

export function isOwed(work: Work): boolean {
  return isActive(work) || work.status === 'missed';
}

export function lacksFeedback({
  status,
  feedbackFault,
}: Work & Partial<Pick<Recipient, 'feedbackFault'>>): boolean {
  return Boolean(feedbackFault) && status !== 'canceled';
}

export function isUndelivered(recipient: Pick<Recipient, 'status' | 'delivery'>): boolean {
  return isOwed(recipient) && (recipient.delivery === 'failed' || recipient.delivery === 'bounced');
}

/** It waits for the teacher, and has reached nobody. */
export function isHeldWhole({ heldCount, recipientCount, canceledCount }: Instance): boolean {
  return heldCount > 0 && heldCount === recipientCount - canceledCount;
}
