import { isUnreached, type RecipientStatus } from '@chalkpost/contract';
import { recipientStatus, type StatusFacts } from './status.rules';

/** What the recipients of a sending, or of one group's part of it, add up to. */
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
export function countRecipients(standings: (StatusFacts & { count?: number })[], now: number): Counts {
  const those = (matches: (standing: StatusFacts) => boolean): number =>
    standings.filter(matches).reduce((sum, { count = 1 }) => sum + count, 0);
  const withStatus = (...statuses: RecipientStatus[]): number =>
    those((standing) => statuses.includes(recipientStatus(standing, now)));
  return {
    assignedCount: those(({ progress }) => progress !== 'canceled'),
    submittedCount: withStatus('submitted', 'done'),
    toReviewCount: withStatus('submitted'),
    lateCount: withStatus('overdue', 'missed'),
    overdueCount: withStatus('overdue'),
    canceledCount: withStatus('canceled'),
    undeliveredCount: those((standing) =>
      isUnreached({
        status: recipientStatus(standing, now),
        delivery: standing.delivery,
        feedbackFault: standing.feedbackFailed,
      }),
    ),
  };
}
