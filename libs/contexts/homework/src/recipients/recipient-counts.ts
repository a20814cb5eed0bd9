import type { InstanceStatus } from '@chalkpost/contract';
import { when } from '@chalkpost/projections';
import { sql, type RawBuilder } from 'kysely';
import { isWorkOf } from '../groups/group-work';
import { isHeldRecipient } from '../holds/held';
import { nextReminder, type ReminderTerms } from '../reminders/reminder-schedule.rules';
import { countRecipients, type Counts } from './counts.rules';
import { instanceStatus, type StatusFacts } from './status.rules';

/** What an instance's recipients add up to. */
export interface Tally extends Counts {
  status: InstanceStatus;
  sentAt: Date | null;
  lastReminderSent: Date | null;
  nextReminderAt: Date | null;
}

/** Recipients who stand alike. Times are in milliseconds. */
export interface Alike extends StatusFacts {
  count: number;
  unsubscribed: boolean;
  held: boolean;
  sentAt: number | null;
  toldAt: number | null;
  remindedAt: number | null;
}

/** For the instance `i`, or one group's part of it. The rules are then applied to a few rows, however many recipients there are. */
export const standings = (groupId?: string): RawBuilder<unknown> => sql`
  (select coalesce(json_agg(alike), '[]') from (
    select progress, delivery, expects_work as "expectsWork", extract(epoch from due_date) * 1000 as "dueAt",
      person_id in (select id from reads.people where teacher = i.teacher and unsubscribed) as unsubscribed,
      feedback_fault is not null as "feedbackFailed", ${isHeldRecipient} as held,
      extract(epoch from min(sent_at)) * 1000 as "sentAt", extract(epoch from max(told_at)) * 1000 as "toldAt",
      extract(epoch from max(reminded_at)) * 1000 as "remindedAt", count(*)
    from reads.recipients where instance_id = i.id ${when(groupId, isWorkOf)}
    group by 1, 2, 3, 4, 5, 6, 7, date_trunc('hour', sent_at), date_trunc('hour', told_at)) alike)`;

export function countsOf(all: Alike[], terms: ReminderTerms & { canceled: boolean }, now: number): Tally {
  const time = (pick: typeof Math.min, of: (alike: Alike) => number | null): Date | null => {
    const times = all.flatMap((alike) => of(alike) ?? []);
    return times.length > 0 ? new Date(pick(...times)) : null;
  };
  return {
    status: instanceStatus(all, terms.canceled, now),
    sentAt: time(Math.min, ({ sentAt }) => sentAt),
    lastReminderSent: time(Math.max, ({ remindedAt }) => remindedAt),
    nextReminderAt: time(Math.min, (alike) => nextReminderAt(terms, alike, now)),
    ...countRecipients(all, now),
  };
}

/** By the very rule that the notifier follows. */
export function nextReminderAt(
  terms: ReminderTerms,
  { sentAt, toldAt, unsubscribed, ...standing }: Omit<Alike, 'count' | 'held' | 'remindedAt'>,
  now: number,
): number | null {
  if (sentAt === null || unsubscribed) return null;
  const recipient = { ...standing, mailed: { at: sentAt }, lastMessageAt: toldAt ?? undefined };
  return nextReminder(terms, recipient, now)?.at ?? null;
}
