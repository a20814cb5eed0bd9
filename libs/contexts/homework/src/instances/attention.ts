import {
  allOf,
  anyOf,
  compare,
  inScope,
  is,
  timeAt,
  type Argument,
  type Condition,
  type TimeArgument,
} from '@chalkpost/projections';
import type { Access } from '@chalkpost/rules';
import type { Expression } from 'kysely';
import type { RecipientRef } from '../read-schema';
import { feedbackFailed, homeworkFailed, isOverdue } from '../recipients/recipient-conditions';
import { MISSED_AFTER } from '../recipients/status.rules';

export const attentions = ['late', 'undelivered', 'review'] as const;
export type Attention = (typeof attentions)[number];

/** Whether the teacher should check on this recipient today. What was due, or reviewed, more than 14 days ago is no longer urgent. */
export function needsAttention(
  r: RecipientRef,
  attention: Attention,
  access: Argument<Access>,
  now: TimeArgument,
): Condition {
  const isRecent = (time: Expression<Date | null>): Condition =>
    compare(time, '>', timeAt(now, -MISSED_AFTER));
  const condition = {
    late: allOf(isRecent(r.dueDate), isOverdue(r, now)),
    undelivered: anyOf(
      allOf(isRecent(r.dueDate), homeworkFailed(r)),
      allOf(feedbackFailed(r), isRecent(r.reviewedAt)),
    ),
    review: is(r.progress, 'submitted'),
  }[attention];
  return allOf(inScope(access, r), condition);
}
