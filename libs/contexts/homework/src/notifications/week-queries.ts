import type { ReportWeek } from '@chalkpost/accounts';
import type { Sql } from '@chalkpost/database';
import {
  allOf,
  coalesce,
  compare,
  countAll,
  countWhere,
  findRows,
  inScope,
  is,
  isNot,
  literal,
  not,
  notNull,
  one,
  refs,
  timeAt,
  type Condition,
} from '@chalkpost/projections';
import { DAY, type Access } from '@chalkpost/rules';
import { sql, type SelectQueryBuilder } from 'kysely';
import { needsAttention } from '../instances/attention';
import { audienceSize } from '../instances/conditions';
import { homeworkReads, type InstanceRef } from '../read-schema';
import { isOverdue, notYetOver } from '../recipients/recipient-conditions';
import { MISSED_AFTER } from '../recipients/status.rules';

/** The first few rows, and how many there are. */
export interface Excerpt<Row> {
  rows: Row[];
  total: number;
}

type Counted = { title: string; count: number };
type Named = { title: string; personId: string; fullName: string };

export interface WeekView {
  /** `count` is of those whom the mail reached, among the `assigned`. */
  sent: Excerpt<Counted & { assigned: number }>;
  handedIn: Excerpt<{ title: string; onTime: number; late: number }>;
  overdue: Excerpt<Named & { dueDate: Date }>;
  undelivered: Excerpt<Named>;
  toReview: Excerpt<Counted>;
  /** `count` is of those who have not handed in. */
  due: Excerpt<Counted & { dueDate: Date; expectsWork: boolean; waiting: boolean }>;
}

const MOST_ROWS = 15;

export async function getWeek(db: Sql, access: Access, week: ReportWeek, now: number): Promise<WeekView> {
  // What was assigned after the report fell due must not bring one about in the middle of a quiet week.
  const isKnown = (i: InstanceRef): Condition =>
    allOf(inScope(access, i), compare(i.createdAt, '<', timeAt(week.dueAt)));
  const lastWeek = [timeAt(week.lastWeekStart), timeAt(week.start - 1)] as const;
  const thisWeek = [timeAt(now), timeAt(week.end - 1)] as const;
  const recipients = homeworkReads
    .selectFrom('reads.recipients as r')
    .innerJoin('reads.instances as i', 'i.id', 'r.instanceId')
    .innerJoin('reads.people as p', 'p.id', 'r.personId')
    .select((eb) => notNull(eb.ref('i.title')).as('title'))
    .where((eb) => allOf(inScope(access, refs(eb).r), isKnown(refs(eb).i)));

  const sent = recipients
    .select((eb) => [countWhere(is(eb.ref('r.formerDelivery'), 'sent')).as('count'), countAll.as('assigned')])
    .where('r.progress', '<>', literal('canceled'))
    .where((eb) => eb.between('i.leavesAt', ...lastWeek))
    .groupBy('i.id')
    .having((eb) => eb.fn.agg<boolean>('bool_or', [is(eb.ref('r.formerDelivery'), 'sent')]));
  const handedIn = homeworkReads
    .selectFrom('reads.submissions as s')
    .innerJoin('reads.instances as i', 'i.id', 's.instanceId')
    .select((eb) => {
      const { s, i } = refs(eb);
      return [
        notNull(i.title).as('title'),
        countWhere(not(s.late)).as('onTime'),
        countWhere(s.late).as('late'),
      ];
    })
    .where((eb) => allOf(inScope(access, refs(eb).s), eb.between('s.submittedAt', ...lastWeek)))
    .groupBy('i.id');
  const overdue = recipients
    .select(['p.id as personId', 'p.fullName', 'r.dueDate'])
    .where((eb) => allOf(isOverdue(refs(eb).r, now), notYetOver(refs(eb).r, now)));
  const unreached = homeworkReads
    .selectFrom('reads.recipients as r')
    .select(['r.instanceId', 'r.personId'])
    .where((eb) => needsAttention(refs(eb).r, 'undelivered', access, now));
  const undelivered = recipients
    .select(['p.id as personId', 'p.fullName'])
    .where((eb) =>
      eb(eb.refTuple('r.instanceId', 'p.id'), 'in', unreached.$asTuple('instanceId', 'personId')),
    );
  const toReview = recipients
    .select(countAll.as('count'))
    .where('r.progress', '=', literal('submitted'))
    .groupBy('i.id');
  const sentAndDue = recipients
    .select([countAll.as('count'), 'r.dueDate', 'r.expectsWork', 'i.waiting'])
    .where('r.progress', '=', literal('open'))
    .where((eb) => eb.between('r.dueDate', ...thisWeek))
    .groupBy(['i.id', 'r.dueDate', 'r.expectsWork']);
  const scheduledAndDue = homeworkReads
    .selectFrom('reads.instances as i')
    .innerJoin('reads.assignments as a', 'a.id', 'i.assignmentId')
    .select((eb) => {
      const { i, a } = refs(eb);
      return [
        coalesce(i.title, a.title).as('title'),
        audienceSize(i).as('count'),
        'i.dueDate',
        isNot(coalesce(i.type, a.type), 'none').as('expectsWork'),
        'i.waiting',
      ];
    })
    .where((eb) => allOf(isKnown(refs(eb).i), eb.ref('i.waiting'), eb.between('i.dueDate', ...thisWeek)));
  const due = homeworkReads.selectFrom(sentAndDue.unionAll(scheduledAndDue).as('due')).selectAll();

  return {
    sent: await excerpt(db, sent.orderBy('i.position')),
    handedIn: await excerpt(db, handedIn.orderBy('i.position')),
    overdue: await excerpt(db, overdue.orderBy('r.dueDate').orderBy('i.title').orderBy('p.sortKey')),
    undelivered: await excerpt(db, undelivered.orderBy('p.sortKey').orderBy('i.title')),
    toReview: await excerpt(db, toReview.orderBy('i.position', 'desc')),
    due: await excerpt(db, due.orderBy('dueDate').orderBy('title')),
  };
}

async function excerpt<DB, TB extends keyof DB, Row>(
  db: Sql,
  query: SelectQueryBuilder<DB, TB, Row>,
): Promise<Excerpt<Row>> {
  const first = query.select(sql`count(*) over ()`.as('total')).limit(MOST_ROWS);
  const rows = await findRows(db, first.$castTo<Row & { total: number }>());
  return { rows, total: rows[0]?.total ?? 0 };
}

/** No report before this time can have anything to say, unless more happens. Undefined if none ever can. */
export async function quietUntil(db: Sql, access: Access, now: number): Promise<number | undefined> {
  // A report looks a week back and a week ahead. The eighth day covers its morning, and any change of the clocks.
  const reach = 8 * DAY;
  const firstSent = homeworkReads
    .selectFrom('reads.instances as i')
    .select((eb) => eb.fn.min('leavesAt').as('time'))
    .where((eb) => allOf(inScope(access, refs(eb).i), not(eb.ref('canceled'))))
    .where('leavesAt', '>', timeAt(now - reach));
  const firstHandedIn = homeworkReads
    .selectFrom('reads.submissions as s')
    .select((eb) => eb.fn.min('submittedAt').as('time'))
    .where((eb) => inScope(access, refs(eb).s))
    .where('submittedAt', '>', timeAt(now - reach));
  const firstDue = homeworkReads
    .selectFrom('reads.recipients as r')
    .select((eb) => eb.fn.min('dueDate').as('time'))
    .where((eb) => allOf(inScope(access, refs(eb).r), is(eb.ref('progress'), 'open')))
    .where('dueDate', '>', timeAt(now - MISSED_AFTER));
  const first = sql<Date | null>`least(${firstSent}, ${firstHandedIn}, ${firstDue})`;
  const { time } = await one(db, homeworkReads.selectNoFrom(first.as('time')), 'Report');
  return time ? Math.max(now, time.getTime() - reach) : undefined;
}
