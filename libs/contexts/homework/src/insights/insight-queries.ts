import type { Sql } from '@chalkpost/database';
import { allOf, findRows, isNotNull, page, refs, when, type Page, type Paging } from '@chalkpost/projections';
import { toIso, type Access } from '@chalkpost/rules';
import { sql } from 'kysely';
import { groupWork } from '../groups/group-work';
import { homeworkReads } from '../read-schema';
import { outcomeCounts, sumOf, withFigures, type Figures } from './figures';
import { findOwedWork, type InsightFilter } from './owed-work';

export interface WeekFigures extends Figures {
  monday: string;
  from: string;
  to: string;
}

export interface InsightsView {
  total: Figures;
  weeks: WeekFigures[];
  weeksPerPoint: number;
}

export interface NamedFigures extends Figures {
  id: string;
  name: string;
  archived: boolean;
}

export async function getInsights(
  db: Sql,
  access: Access,
  filter: InsightFilter,
  now: number,
): Promise<InsightsView> {
  const { period, work } = await findOwedWork(db, access, filter, now);
  // The weeks' bounds are passed in, since the database may know other zones than the rules do.
  const bounds = period.points.map(({ start }) => toIso(start));
  const query = homeworkReads
    .selectFrom(work.as('work'))
    .select((eb) => sql<number>`width_bucket(${eb.ref('dueDate')}, ${bounds}::timestamptz[]) - 1`.as('week'))
    .select((eb) => outcomeCounts(eb.ref('outcome')))
    .groupBy('week');
  const rows = await findRows(db, query);
  return {
    total: withFigures(sumOf(rows)),
    weeksPerPoint: period.weeksPerPoint,
    weeks: period.points.map(({ monday, from, to }, index) =>
      withFigures({ monday, from, to, ...sumOf(rows.filter(({ week }) => week === index)) }),
    ),
  };
}

export async function listGroupFigures(
  db: Sql,
  access: Access,
  filter: InsightFilter & Paging,
  now: number,
): Promise<Page<NamedFigures>> {
  const { work, isListed } = await findOwedWork(db, access, filter, now);
  const counted = homeworkReads
    .selectFrom(work.as('work'))
    .innerJoin(groupWork.as('own'), (join) =>
      join.onRef('own.instanceId', '=', 'work.instanceId').onRef('own.personId', '=', 'work.personId'),
    )
    .select('own.groupId')
    .select((eb) => outcomeCounts(eb.ref('outcome')))
    .groupBy('own.groupId');
  const query = homeworkReads
    .selectFrom(counted.as('counted'))
    .innerJoin('reads.groups as g', 'g.id', 'counted.groupId')
    .select(['g.id', 'g.name', 'onTime', 'late', 'tickedOff', 'missing'])
    .select((eb) => isNotNull(eb.ref('g.archivedAt')).as('archived'))
    .where((eb) =>
      allOf(
        isListed(refs(eb).g),
        when(filter.groupId, (id) => eb('g.id', '=', id)),
      ),
    );
  const { items, nextCursor } = await page(db, query, ['g.position', 'desc'], filter);
  return { items: items.map(withFigures), nextCursor };
}

export async function listPersonFigures(
  db: Sql,
  access: Access,
  filter: InsightFilter & Paging,
  now: number,
): Promise<Page<NamedFigures>> {
  const { work, isListed } = await findOwedWork(db, access, filter, now);
  const counted = homeworkReads
    .selectFrom(work.as('work'))
    .select('personId')
    .select((eb) => outcomeCounts(eb.ref('outcome')))
    .groupBy('personId');
  const query = homeworkReads
    .selectFrom(counted.as('counted'))
    .innerJoin('reads.people as p', 'p.id', 'counted.personId')
    .select(['p.id', 'p.fullName as name', 'onTime', 'late', 'tickedOff', 'missing'])
    .select((eb) => isNotNull(eb.ref('p.archivedAt')).as('archived'))
    .where((eb) => isListed(refs(eb).p));
  const { items, nextCursor } = await page(db, query, ['p.sortKey', 'asc'], filter);
  return { items: items.map(withFigures), nextCursor };
}
