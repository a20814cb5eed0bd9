export const recipientStatuses = [
  'pending',
  'sent',
  'due',
  'overdue',
  'missed',
  'submitted',
  'done',
  'canceled',
] as const;
export type RecipientStatus = (typeof recipientStatuses)[number];

export const instanceStatuses = [
  'pending',
  'sent',
  'due',
  'overdue',
  'missed',
  'completed',
  'canceled',
] as const;
export type InstanceStatus = (typeof instanceStatuses)[number];

export type WorkStatus = RecipientStatus | InstanceStatus;

/** `withdrawn`: the work was closed before a mail server was known to have taken it, so it is tried no more. */
export const deliveries = ['queued', 'sent', 'failed', 'bounced', 'unsubscribed', 'withdrawn'] as const;
export type Delivery = (typeof deliveries)[number];

/** Work that is this late counts as missed. */
export const MISSED_AFTER_DAYS = 14;

interface Work {
  status: WorkStatus;
}

/** The state of one recipient's homework. An optional field that is absent counts as not set. */
export interface RecipientSummary extends Work {
  delivery: Delivery;
  late: boolean;
  redo?: boolean;
  held?: boolean;
  deliveryFault?: string | null;
  /** Why the mail with their feedback did not arrive, or a boolean that says only whether it failed. */
  feedbackFault?: string | boolean | null;
  /** Null if they can be mailed now. */
  noMailReason?: string | null;
}

type Mailed = Pick<RecipientSummary, 'status' | 'delivery' | 'held' | 'feedbackFault'>;

export function isActive({ status }: Work): boolean {
  return status === 'pending' || status === 'sent' || status === 'due' || status === 'overdue';
}

export function isOwed(work: Work): boolean {
  return isActive(work) || work.status === 'missed';
}

/** The mail has not arrived, and is not on its way. */
export function didNotArrive(delivery: Delivery): boolean {
  return delivery !== 'queued' && delivery !== 'sent';
}

/**
 * They owe the homework, and its mail failed, bounced or was withheld since they had unsubscribed. A row also shows
 * `unsubscribed` for someone who had the mail before that, or whose mail is held, and neither of those counts.
 */
export function isUndelivered({ status, delivery, held }: Mailed): boolean {
  return status === 'pending' && !held && didNotArrive(delivery);
}

export function lacksFeedback({
  status,
  feedbackFault,
}: Pick<RecipientSummary, 'status' | 'feedbackFault'>): boolean {
  return Boolean(feedbackFault) && status !== 'canceled';
}

/** Whom `undeliveredCount` counts, and `?undelivered=true` lists. */
export function isUnreached(recipient: Mailed): boolean {
  return isUndelivered(recipient) || lacksFeedback(recipient);
}

export function isDelayed(recipient: RecipientSummary): boolean {
  return isOwed(recipient) && recipient.delivery === 'queued' && Boolean(recipient.deliveryFault);
}

/** Whether the instance is held for the teacher before it has reached anybody. */
export function isHeldWhole(
  counts: Record<'heldCount' | 'recipientCount' | 'canceledCount', number>,
): boolean {
  return counts.heldCount > 0 && counts.heldCount === counts.recipientCount - counts.canceledCount;
}
