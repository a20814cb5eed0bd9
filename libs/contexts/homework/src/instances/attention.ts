import { toIso, type Access } from '@chalkpost/rules';
import { sql, type RawBuilder } from 'kysely';
import { feedbackFailed } from '../recipients/recipient-mail';
import { MISSED_AFTER } from '../recipients/status.rules';
import { isOverdue, unreached } from './conditions';

export const attentions = ['late', 'undelivered', 'review'] as const;
export type Attention = (typeof attentions)[number];

/** A teacher's recipients whom they should look at today. What was due, or reviewed, more than 14 days ago no longer presses. */
export function needing(attention: Attention, access: Access, now: number): RawBuilder<unknown> {
  const recent = sql`due_date > ${toIso(now - MISSED_AFTER)}`;
  const condition = {
    late: sql`${recent} and ${isOverdue(now)}`,
    undelivered: sql`((${recent} and ${unreached}) or (${feedbackFailed} and reviewed_at > ${toIso(now - MISSED_AFTER)}))`,
    review: sql`progress = 'submitted'`,
  }[attention];
  return sql`from reads.recipients where teacher = ${access.workspace} and ${condition}`;
}
