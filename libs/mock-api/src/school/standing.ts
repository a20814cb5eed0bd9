import type { Run } from '@chalkpost/api-client';
import type { Work } from './school';

export function isActive({ status }: { status: string }): boolean {
  return ['pending', 'sent', 'due', 'overdue'].includes(status);
}

export function isUndelivered(work: Work): boolean {
  return isActive(work) && (work.delivery === 'failed' || work.delivery === 'bounced');
}

export function isGoing({ status }: Run): boolean {
  return status === 'running' || status === 'paused';
}
