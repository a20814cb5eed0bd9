import type { Sql } from '@chalkpost/database';
import { sql, type RawBuilder } from 'kysely';
import { isDone, isOverdue } from '../instances/conditions';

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
  const found = new Map(rows.map(({ id, ...totals }) => [id, totals]));
  return (id) => found.get(id) ?? nothing;
}
