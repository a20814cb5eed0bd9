import type { Counts } from '@chalkpost/homework';
import { ResponseField } from '../../http/response-fields';

export class SendingCounts implements Counts {
  @ResponseField.count('All recipients, canceled ones too. Until it leaves: how many it would have now.')
  recipientCount!: number;
  @ResponseField.count('Recipients for whom it is not canceled: the 10 in "7 of 10".') assignedCount!: number;
  @ResponseField.count('Recipients who have handed in, or are done.') submittedCount!: number;
  @ResponseField.count('Hand-ins that await review.') toReviewCount!: number;
  @ResponseField.count('Recipients who are overdue, or have missed it.') lateCount!: number;
  @ResponseField.count('Those of them who are overdue.') overdueCount!: number;
  @ResponseField.count('Recipients who no longer owe it.') canceledCount!: number;
  @ResponseField.count('Recipients whom the homework that they owe, or their feedback, has not reached.')
  undeliveredCount!: number;
}
