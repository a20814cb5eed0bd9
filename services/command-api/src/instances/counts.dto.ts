import type { Counts } from '@chalkpost/domain';
import { Shown } from '../http/shown';

export class SendingCounts implements Counts {
  @Shown.count('All recipients, canceled ones too. Until it leaves: how many it would have now.')
  recipientCount!: number;
  @Shown.count('Recipients for whom it is not canceled: the 10 in "7 of 10".') assignedCount!: number;
  @Shown.count('Recipients who have handed in, or are done.') submittedCount!: number;
  @Shown.count('Hand-ins that await review.') toReviewCount!: number;
  @Shown.count('Recipients who are overdue, or have missed it.') lateCount!: number;
  @Shown.count('Those of them who are overdue.') overdueCount!: number;
  @Shown.count('Recipients who no longer owe it.') canceledCount!: number;
  @Shown.count('Recipients whom the homework that they owe, or their feedback, has not reached.')
  undeliveredCount!: number;
}
