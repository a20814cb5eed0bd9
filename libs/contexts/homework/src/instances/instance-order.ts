import {
  caseWhen,
  coalesce,
  compare,
  earliest,
  isNot,
  latest,
  literal,
  not,
  refs,
  scalar,
  sortableTime,
  timeAt,
  type TimeArgument,
} from '@chalkpost/projections';
import { DAY } from '@chalkpost/rules';
import { sql, type Expression } from 'kysely';
import { homeworkReads, type AssignmentRef, type InstanceRef, type RecipientRef } from '../read-schema';
import { MISSED_AFTER } from '../recipients/status.rules';
import { firstGroupSearchText } from './instance-groups';
import { firstChosenSearchText } from './instance-people';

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

interface Joined {
  i: InstanceRef;
  a: AssignmentRef;
}

/** Unique text that puts instances, joined with their assignments, in order. */
export function sortKeyFor(sort: InstanceSort, rows: Joined, now: TimeArgument): Expression<string> {
  const { position } = rows.i;
  if (sort === 'createdAt') return position;
  return sql`((coalesce(left(${sortedBy(sort, rows, now)}, 100), '') || chr(1) || ${position}) collate "C")`;
}

function sortedBy(
  sort: Exclude<InstanceSort, 'createdAt'>,
  { i, a }: Joined,
  now: TimeArgument,
): Expression<string | null> {
  const recipients = homeworkReads.selectFrom('reads.recipients as r').where('r.instanceId', '=', i.id);
  switch (sort) {
    case 'title':
      return coalesce(i.searchText, a.searchText);
    case 'recipient': {
      const person = homeworkReads
        .selectFrom('reads.people as p')
        .select('p.searchText')
        .where('p.id', '=', i.personId);
      return coalesce(scalar(person), firstGroupSearchText(i.id), firstChosenSearchText(i));
    }
    case 'isGroupAssignment':
      return sql`${not(i.isToGroups)}::text`;
    case 'dueDate':
      return sortableTime(i.dueDate);
    case 'sentAt':
      return sortableTime(scalar(recipients.select((eb) => earliest(eb.ref('r.sentAt')).as('first'))));
    case 'lastReminderSent':
      return sortableTime(scalar(recipients.select((eb) => latest(eb.ref('r.remindedAt')).as('last'))));
    case 'reminderFrequencyDays':
      return caseWhen(i.remindersEnabled)
        .then(sql<string>`${i.reminderFrequencyDays}::text`)
        .end();
    case 'status': {
      const mostUrgent = recipients.select((eb) => eb.fn.min(urgency(refs(eb).r, now)).as('rank'));
      return caseWhen(i.waiting)
        .then(literal(ranks.pending))
        .else(coalesce(scalar(mostUrgent), literal(ranks.closed)))
        .end();
    }
  }
}

/** As `instanceStatus` ranks them. */
const ranks = { overdue: '1', due: '2', sent: '3', pending: '4', missed: '5', closed: '6' };

function urgency(r: RecipientRef, now: TimeArgument): Expression<string | null> {
  return caseWhen(isNot(r.progress, 'open'))
    .then(literal(null))
    .when(isNot(r.delivery, 'sent'))
    .then(literal(ranks.pending))
    .when(not(r.expectsWork))
    .then(
      caseWhen(compare(r.dueDate, '>=', timeAt(now)))
        .then(literal(ranks.sent))
        .end(),
    )
    .when(compare(r.dueDate, '<=', timeAt(now, -MISSED_AFTER)))
    .then(literal(ranks.missed))
    .when(compare(r.dueDate, '<', timeAt(now)))
    .then(literal(ranks.overdue))
    .when(compare(r.dueDate, '<=', timeAt(now, DAY)))
    .then(literal(ranks.due))
    .else(literal(ranks.sent))
    .end();
}
