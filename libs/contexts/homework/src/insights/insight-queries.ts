import type { Sql } from '@chalkpost/database';
import { page, when, type Page, type Paging } from '@chalkpost/projections';
import { toIso, type Access } from '@chalkpost/rules';
import { sql } from 'kysely';
import { groupWork } from '../groups/group-work';
import { outcomeCounts, sumOf, withFigures, type Figures, type Outcomes } from './figures';
import { findOwedWork, type InsightFilter } from './owed-work';

export interface WeekFigures extends Figures {
  monday: string;
}

export interface InsightsView {
  total: Figures;
  weeks: WeekFigures[];
}

export interface NamedFigures extends Figures {
  id: string;
  name: string;
}

type NamedRow = Outcomes & Pick<NamedFigures, 'id' | 'name'>;

export async function getInsights(
  db: Sql,
  access: Access,
  filter: InsightFilter,
  now: number,
): Promise<InsightsView> {
  const { weeks, work } = await findOwedWork(db, access, filter, now);
  // The weeks' bounds are passed in, since the database may know other zones than the rules do.
  const { rows } = await sql<Outcomes & { week: number }>`
    select width_bucket(due_date, ${weeks.map(({ start }) => toIso(start))}::timestamptz[]) - 1 as week, ${outcomeCounts}
    from (${work}) work group by 1`.execute(db);
  return {
    total: withFigures(sumOf(rows)),
    weeks: weeks.map(({ monday }, index) =>
      withFigures({ monday, ...sumOf(rows.filter(({ week }) => week === index)) }),
    ),
  };
}

export async function listGroupFigures(
  db: Sql,
  access: Access,
  filter: InsightFilter & Paging,
  now: number,
): Promise<Page<NamedFigures>> {
  const { work } = await findOwedWork(db, access, filter, now);
  const select = sql<NamedRow>`
    select g.id, g.name, on_time, late, ticked_off, missing, g.position as sort_key
    from (select group_id, ${outcomeCounts} from (${work}) work join ${groupWork} own using (instance_id, person_id)
      group by group_id) counted
    join reads.groups g on g.id = group_id
    where g.teacher = ${access.workspace} and g.deleted_at is null ${when(filter.groupId, (id) => sql`g.id = ${id}`)}`;
  const { items, nextCursor } = await page(db, select, ['g.position', 'desc'], filter);
  return { items: items.map(withFigures), nextCursor };
}

export async function listPersonFigures(
  db: Sql,
  access: Access,
  filter: InsightFilter & Paging,
  now: number,
): Promise<Page<NamedFigures>> {
  const { work } = await findOwedWork(db, access, filter, now);
  const select = sql<NamedRow>`
    select p.id, p.full_name as name, on_time, late, ticked_off, missing, p.sort_key
    from (select person_id, ${outcomeCounts} from (${work}) work group by person_id) counted
    join reads.people p on p.id = person_id
    where p.teacher = ${access.workspace} and p.deleted_at is null`;
  const { items, nextCursor } = await page(db, select, ['p.sort_key', 'asc'], filter);
  return { items: items.map(withFigures), nextCursor };
}
