import { isUnreached, type RecipientStatus } from '@chalkpost/contract';
import { recipientStatus, type StatusFacts } from './status.rules';

/** What the recipients of an instance, or of one group's part of it, add up to. */
export interface Counts {
  /** The whole of "7 of 10": all but the canceled. */
  assignedCount: number;
  submittedCount: number;
  toReviewCount: number;
  /** Overdue or missed. */
  lateCount: number;
  overdueCount: number;
  canceledCount: number;
  undeliveredCount: number;
}

/** For the live screens and for replay alike. One with a `count` stands for that many recipients. */
export function countRecipients(recipients: (StatusFacts & { count?: number })[], now: number): Counts {
  const those = (matches: (recipient: StatusFacts) => boolean): number =>
    recipients.filter(matches).reduce((sum, { count = 1 }) => sum + count, 0);
  const withStatus = (...statuses: RecipientStatus[]): number =>
    those((recipient) => statuses.includes(recipientStatus(recipient, now)));
  return {
    assignedCount: those(({ progress }) => progress !== 'canceled'),
    submittedCount: withStatus('submitted', 'done'),
    toReviewCount: withStatus('submitted'),
    lateCount: withStatus('overdue', 'missed'),
    overdueCount: withStatus('overdue'),
    canceledCount: withStatus('canceled'),
    undeliveredCount: those((recipient) =>
      isUnreached({
        status: recipientStatus(recipient, now),
        delivery: recipient.delivery,
        feedbackFault: recipient.feedbackFailed,
      }),
    ),
  };
}
