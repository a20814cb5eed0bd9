import type { WorkStatus } from '@chalkpost/contract';

export function isScheduled(work: { status: WorkStatus; scheduledSendDate?: string | null }): boolean {
  return work.status === 'pending' && Date.parse(work.scheduledSendDate ?? '') > Date.now();
}
