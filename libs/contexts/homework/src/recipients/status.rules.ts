import {
  MISSED_AFTER_DAYS,
  type Delivery,
  type InstanceStatus,
  type RecipientStatus,
} from '@chalkpost/contract';
import { DAY } from '@chalkpost/rules';

export const MISSED_AFTER = MISSED_AFTER_DAYS * DAY;

/** What is stored of a recipient. A status is this and the clock, so time passing needs no event. */
export interface StatusFacts {
  progress: 'open' | 'submitted' | 'done' | 'canceled';
  delivery: Delivery;
  dueAt: number;
  expectsWork: boolean;
  /** The mail with their current feedback did not arrive. */
  feedbackFailed?: boolean;
}

/** Someone who unsubscribed after the homework came still owes it, but gets no more mail about it. */
export function shownDelivery({ progress, delivery }: StatusFacts, unsubscribed: boolean): Delivery {
  return unsubscribed && progress === 'open' ? 'unsubscribed' : delivery;
}

export function recipientStatus(recipient: StatusFacts, now: number): RecipientStatus {
  const { progress, delivery, dueAt, expectsWork } = recipient;
  if (progress !== 'open') return progress;
  // Nobody is late with homework that never reached them.
  if (delivery !== 'sent') return 'pending';
  if (!expectsWork) return now > dueAt ? 'done' : 'sent';
  if (now >= dueAt + MISSED_AFTER) return 'missed';
  if (now > dueAt) return 'overdue';
  return now >= dueAt - DAY ? 'due' : 'sent';
}

const byUrgency = ['overdue', 'due', 'sent', 'pending', 'missed'] as const;

export function instanceStatus(recipients: StatusFacts[], canceled: boolean, now: number): InstanceStatus {
  if (recipients.length === 0) return canceled ? 'canceled' : 'pending';
  const statuses = new Set(recipients.map((recipient) => recipientStatus(recipient, now)));
  const open = byUrgency.find((status) => statuses.has(status));
  return open ?? (statuses.size === 1 && statuses.has('canceled') ? 'canceled' : 'completed');
}
