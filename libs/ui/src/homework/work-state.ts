import type { Instance, Recipient } from '@chalkpost/api-client';

export function isActive({ status }: Instance | Recipient): boolean {
  return status === 'pending' || status === 'sent' || status === 'due' || status === 'overdue';
}

export function isOwed(work: Instance | Recipient): boolean {
  return isActive(work) || work.status === 'missed';
}

export function isUndelivered(recipient: Recipient): boolean {
  return isOwed(recipient) && (recipient.delivery === 'failed' || recipient.delivery === 'bounced');
}
