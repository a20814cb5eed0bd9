export type WorkStatus =
  'pending' | 'sent' | 'due' | 'overdue' | 'missed' | 'submitted' | 'done' | 'completed' | 'canceled';

interface Work {
  status: WorkStatus;
}

/** How one student's homework stands. A row that does not hold one of the optional facts counts as without it. */
export interface Standing extends Work {
  delivery: string;
  late: boolean;
  redo?: boolean;
  held?: boolean;
  deliveryFault?: string | null;
  feedbackFault?: string | null;
}

export function isActive({ status }: Work): boolean {
  return status === 'pending' || status === 'sent' || status === 'due' || status === 'overdue';
}

export function isOwed(work: Work): boolean {
  return isActive(work) || work.status === 'missed';
}

export function lacksFeedback({
  status,
  feedbackFault,
}: Pick<Standing, 'status' | 'feedbackFault'>): boolean {
  return Boolean(feedbackFault) && status !== 'canceled';
}

export function isUndelivered(recipient: Pick<Standing, 'status' | 'delivery'>): boolean {
  return isOwed(recipient) && (recipient.delivery === 'failed' || recipient.delivery === 'bounced');
}

export function isDelayed(recipient: Standing): boolean {
  return isOwed(recipient) && recipient.delivery === 'queued' && Boolean(recipient.deliveryFault);
}

/** It waits for the teacher, and has reached nobody. */
export function isHeldWhole(
  counts: Record<'heldCount' | 'recipientCount' | 'canceledCount', number>,
): boolean {
  return counts.heldCount > 0 && counts.heldCount === counts.recipientCount - counts.canceledCount;
}
