import type { Sql } from '@chalkpost/database';
import { sql, type RawBuilder } from 'kysely';
import { isDone, isOverdue, notYetDue } from '../instances/conditions';
import { when } from '../querying/paging';
import { among } from './marks';

export interface Totals {
  assigned: number;
  completed: number;
  late: number;
  missing: number;
  averageScore: number | null;
}

const nothing: Totals = { assigned: 0, completed: 0, late: 0, missing: 0, averageScore: null };

/** Sums up the recipients for whom `where` holds, by person or by sending. Canceled work counts nowhere. */
export async function findTotals(
  db: Sql,
  teacher: string,
  { by, where }: { by: 'person_id' | 'instance_id'; where: RawBuilder<unknown> },
  now: number,
): Promise<(id: string) => Totals> {
  const { rows } = await sql<Totals & { id: string }>`
    select ${sql.raw(by)} as id, count(*) as assigned,
      count(*) filter (where ${isDone(now)}) as completed,
      count(*) filter (where late and progress <> 'open') as late,
      count(*) filter (where ${isOverdue(now)}) as missing,
      round(avg(score::numeric), 2)::double precision as average_score
    from reads.recipients where teacher = ${teacher} and progress <> 'canceled' and ${where}
    group by 1`.execute(db);
  return byId(rows);
}

/** The same by person, for all that the teacher has ever sent, or sent to one group. It reads only work that is not yet due. */
export async function findRunningTotals(
  db: Sql,
  teacher: string,
  { groupId, personIds }: { groupId?: string; personIds: string[] },
  now: number,
): Promise<(id: string) => Totals> {
  const { rows } = await sql<Totals & { id: string }>`
    select subject as id, completed + open_work + open_plain as assigned,
      completed + open_plain - coalesce(undue.plain, 0) as completed, late,
      open_work - coalesce(undue.work, 0) as missing,
      round(score_sum / nullif(scores, 0), 2)::double precision as average_score
    from reads.work_sums left join (
      select person_id, count(*) filter (where expects_work) as work, count(*) filter (where not expects_work) as plain
      from reads.recipients where teacher = ${teacher} and ${notYetDue(now)}
        ${when(groupId, (id) => sql`instance_id in (select instance_id from reads.instance_groups where group_id = ${id})`)}
      group by person_id) undue on person_id = subject
    where teacher = ${teacher} and scope = ${groupId ?? teacher} and per = 'person' and ${among('subject', personIds)}`.execute(
    db,
  );
  return byId(rows);
}

function byId(rows: (Totals & { id: string })[]): (id: string) => Totals {
  const found = new Map(rows.map(({ id, ...totals }) => [id, totals]));
  return (id) => found.get(id) ?? nothing;
}
