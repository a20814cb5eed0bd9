import type { Sql } from '@chalkpost/database';
import { when } from '@chalkpost/projections';
import type { Access } from '@chalkpost/rules';
import { sql, type RawBuilder } from 'kysely';
import { instancesOfGroup, isDone, isOverdue, notYetDue } from '../instances/conditions';
import { sentToGroup } from '../recipients/work-sums';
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
  access: Access,
  { by, where }: { by: 'person_id' | 'instance_id'; where: RawBuilder<unknown> },
  now: number,
): Promise<(id: string) => Totals> {
  const { rows } = await sql<Totals & { id: string }>`
    select ${sql.raw(by)} as id, count(*) as assigned,
      count(*) filter (where ${isDone(now)}) as completed,
      count(*) filter (where late and progress <> 'open') as late,
      count(*) filter (where ${isOverdue(now)}) as missing,
      round(avg(score::numeric), 2)::double precision as average_score
    from reads.recipients where teacher = ${access.workspace} and progress <> 'canceled' and ${where}
    group by 1`.execute(db);
  return byId(rows);
}

/**
 * The same by person, for all that the teacher has ever sent, or sent to one group. It takes all open work as past its
 * due time, and then takes off what is not.
 */
export async function findRunningTotals(
  db: Sql,
  access: Access,
  { groupId, personIds }: { groupId?: string; personIds: string[] },
  now: number,
): Promise<(id: string) => Totals> {
  const { rows } = await sql<Totals & { id: string }>`
    select id, sum(assigned) as assigned, sum(completed) as completed, sum(late) as late, sum(missing) as missing,
      round(sum(score_sum) / nullif(sum(scores), 0), 2)::double precision as average_score
    from (
      select subject as id, completed + open_work + open_plain as assigned, completed + open_plain as completed, late,
        open_work as missing, scores, score_sum
      from reads.work_sums where teacher = ${access.workspace} and ${among('subject', personIds)} ${when(groupId, sentToGroup)}
      union all
      select person_id, 0, -(not expects_work)::integer, 0, -expects_work::integer, 0, 0
      from reads.recipients where teacher = ${access.workspace} and ${among('person_id', personIds)} and ${notYetDue(now)}
        ${when(groupId, (id) => sql`instance_id in (${instancesOfGroup(id)})`)}
    ) parts group by id`.execute(db);
  return byId(rows);
}

function byId(rows: (Totals & { id: string })[]): (id: string) => Totals {
  const found = new Map(rows.map(({ id, ...totals }) => [id, totals]));
  return (id) => found.get(id) ?? nothing;
}
