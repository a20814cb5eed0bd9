import type { ReportWeek } from '@chalkpost/accounts';
import type { Sql } from '@chalkpost/database';
import { DAY, toIso, type Access } from '@chalkpost/rules';
import { sql, type RawBuilder } from 'kysely';
import { needing } from '../instances/attention';
import { audienceSize, isOverdue, notYetOver } from '../instances/conditions';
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
  const excerpt = async <Row>(select: RawBuilder<unknown>, order: string): Promise<Excerpt<Row>> => {
    const { rows } = await sql<Row & { total: number }>`
      select *, count(*) over () as total from (${select}) whole order by ${sql.raw(order)} limit ${MOST_ROWS}`.execute(
      db,
    );
    return { rows, total: rows[0]?.total ?? 0 };
  };
  // What was assigned after the report fell due must not bring one about in the middle of a quiet week.
  const known = sql`i.teacher = ${access.workspace} and i.created_at < ${toIso(week.dueAt)}`;
  const lastWeek = sql`between ${toIso(week.lastWeekStart)} and ${toIso(week.start - 1)}`;
  const thisWeek = sql`between ${toIso(now)} and ${toIso(week.end - 1)}`;
  const recipients = sql`
    reads.recipients join reads.instances i on i.id = instance_id join reads.people p on p.id = recipients.person_id
    where recipients.teacher = ${access.workspace} and ${known}`;

  return {
    sent: await excerpt(
      sql`select title, count(*) filter (where former_delivery = 'sent'), count(*) as assigned, i.position from ${recipients}
        and progress <> 'canceled' and leaves_at ${lastWeek} group by i.id having bool_or(former_delivery = 'sent')`,
      'position',
    ),
    handedIn: await excerpt(
      sql`select title, count(*) filter (where not late) as on_time, count(*) filter (where late) as late, i.position
        from reads.submissions s join reads.instances i on i.id = s.instance_id
        where s.teacher = ${access.workspace} and submitted_at ${lastWeek} group by i.id`,
      'position',
    ),
    overdue: await excerpt(
      sql`select title, p.id as person_id, full_name, recipients.due_date, sort_key from ${recipients}
        and ${isOverdue(now)} and ${notYetOver(now)}`,
      'due_date, title, sort_key',
    ),
    undelivered: await excerpt(
      sql`select title, p.id as person_id, full_name, sort_key from ${recipients}
        and (instance_id, p.id) in (select instance_id, person_id ${needing('undelivered', access, now)})`,
      'sort_key, title',
    ),
    toReview: await excerpt(
      sql`select title, count(*), i.position from ${recipients} and progress = 'submitted' group by i.id`,
      'position desc',
    ),
    due: await excerpt(
      sql`select title, count(*), recipients.due_date, expects_work, waiting from ${recipients}
          and progress = 'open' and recipients.due_date ${thisWeek} group by i.id, recipients.due_date, expects_work
        union all
        select coalesce(i.title, a.title), ${audienceSize}, due_date, coalesce(i.type, a.type) <> 'none', waiting
        from reads.instances i join reads.assignments a on a.id = i.assignment_id
        where ${known} and waiting and due_date ${thisWeek}`,
      'due_date, title',
    ),
  };
}

/** No report before this time can have anything to say, unless more happens. Undefined if none ever can. */
export async function quietUntil(db: Sql, access: Access, now: number): Promise<number | undefined> {
  // A report looks a week back and a week ahead. The eighth day covers its morning, and any change of the clocks.
  const reach = 8 * DAY;
  const { rows } = await sql<{ time: Date | null }>`
    select least(
      (select min(leaves_at) from reads.instances where teacher = ${access.workspace} and not canceled and leaves_at > ${toIso(now - reach)}),
      (select min(submitted_at) from reads.submissions where teacher = ${access.workspace} and submitted_at > ${toIso(now - reach)}),
      (select min(due_date) from reads.recipients
        where teacher = ${access.workspace} and progress = 'open' and due_date > ${toIso(now - MISSED_AFTER)})
    ) as time`.execute(db);
  const time = rows[0]?.time;
  return time ? Math.max(now, time.getTime() - reach) : undefined;
}
