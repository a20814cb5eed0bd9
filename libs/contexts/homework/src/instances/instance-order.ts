import { DAY, toIso } from '@chalkpost/rules';
import { sql, type RawBuilder } from 'kysely';
import { MISSED_AFTER } from '../recipients/status.rules';

export const instanceSorts = [
  'createdAt',
  'title',
  'recipient',
  'isGroupAssignment',
  'dueDate',
  'sentAt',
  'lastReminderSent',
  'reminderFrequencyDays',
  'status',
] as const;
export type InstanceSort = (typeof instanceSorts)[number];

/** Unique text that puts the instances `i`, with their assignments `a`, in order. */
export function sortKeyFor(sort: InstanceSort, now: number): RawBuilder<unknown> {
  if (sort === 'createdAt') return sql`i.position`;
  return sql`((coalesce(left(${sortedBy(sort, now)}, 100), '') || chr(1) || i.position) collate "C")`;
}

function sortedBy(sort: Exclude<InstanceSort, 'createdAt'>, now: number): RawBuilder<unknown> {
  const ofRecipients = (what: RawBuilder<unknown>): RawBuilder<unknown> =>
    sql`(select ${what} from reads.recipients where instance_id = i.id)`;
  switch (sort) {
    case 'title':
      return sql`coalesce(i.search_text, a.search_text)`;
    case 'recipient':
      return sql`coalesce((select search_text from reads.people where id = i.person_id),
        (select g.search_text from reads.instance_groups ig join reads.groups g on g.id = ig.group_id
         where ig.instance_id = i.id order by g.position limit 1))`;
    case 'isGroupAssignment':
      return sql`(i.person_id is not null)::text`;
    case 'dueDate':
      return asText(sql`i.due_date`);
    case 'sentAt':
      return asText(ofRecipients(sql`min(sent_at)`));
    case 'lastReminderSent':
      return asText(ofRecipients(sql`max(reminded_at)`));
    case 'reminderFrequencyDays':
      return sql`case when i.reminders_enabled then i.reminder_frequency_days::text end`;
    case 'status':
      return sql`case when i.waiting then '4' else coalesce(${ofRecipients(sql`min(${urgency(now)})`)}, '6') end`;
  }
}

/** Overdue, due, sent, pending and missed, as `instanceStatus` ranks them. */
function urgency(now: number): RawBuilder<unknown> {
  return sql`case
    when progress <> 'open' then null
    when delivery <> 'sent' then '4'
    when not expects_work then case when due_date >= ${toIso(now)} then '3' end
    when due_date <= ${toIso(now - MISSED_AFTER)} then '5'
    when due_date < ${toIso(now)} then '1'
    when due_date <= ${toIso(now + DAY)} then '2'
    else '3' end`;
}

function asText(time: RawBuilder<unknown>): RawBuilder<unknown> {
  return sql`to_char(${time} at time zone 'UTC', 'YYYYMMDDHH24MISSMS')`;
}
