import { limits } from '@chalkpost/contract';
import type { Sql } from '@chalkpost/database';
import {
  allOf,
  among,
  anyOf,
  exists,
  inScope,
  isIn,
  isNotNull,
  isNull,
  page,
  refs,
  type Condition,
  type Page,
  type Paging,
} from '@chalkpost/projections';
import type { PersonRef } from '@chalkpost/roster';
import type { Access } from '@chalkpost/rules';
import { sql, type Expression } from 'kysely';
import { instancesSentTo } from '../groups/group-work';
import { homeworkReads, type RecipientRef } from '../read-schema';
import {
  columnIds,
  countColumns,
  findColumns,
  findScope,
  type GradebookColumn,
  type GradebookFilter,
  type GradebookScope,
} from './gradebook-scope';
import { findMarks, findMarksElsewhere, type Mark, type MarkElsewhere } from './marks';
import { findColumnFigures, findRunningTotals, findTotals, type ColumnFigures, type Totals } from './totals';

export const USUAL_HOMEWORK_LIMIT = 12;

export interface GradebookColumnView extends GradebookColumn, ColumnFigures {}

export interface GradebookRowView {
  personId: string;
  fullName: string;
  email: string;
  hasLeft: boolean;
  /** Of all the gradebook's homework, whichever part of it is shown. */
  totals: Totals;
  marks: Mark[];
  marksElsewhere: MarkElsewhere[];
}

export interface GradebookView extends Page<GradebookRowView> {
  groupName: string | null;
  groupArchived: boolean;
  groupDeleted: boolean;
  homework: GradebookColumnView[];
  homeworkCount: number;
}

export interface GradebookWindow extends GradebookFilter, Paging {
  homeworkPage?: number;
  homeworkLimit?: number;
}

/** A page of people by a page of homework, so that the response has the same size however long the year has been. */
export async function getGradebook(
  db: Sql,
  access: Access,
  { homeworkPage = 1, homeworkLimit = USUAL_HOMEWORK_LIMIT, ...filter }: GradebookWindow,
  now: number,
): Promise<GradebookView> {
  const scope = await findScope(db, access, filter);
  const part = { offset: (homeworkPage - 1) * homeworkLimit, limit: homeworkLimit };
  const shown = await findColumns(db, scope, part);
  const where = (r: RecipientRef): Condition => allOf(among(r.instanceId, idsOf(shown)), scope.owns(r));
  const figuresOf = await findColumnFigures(db, access, where, now);
  return {
    groupName: scope.groupName,
    groupArchived: scope.groupArchived,
    groupDeleted: scope.groupDeleted,
    homework: shown.map((instance) => ({ ...instance, ...figuresOf(instance.instanceId) })),
    homeworkCount: await countColumns(db, scope),
    ...(await pageOfRows(db, access, { scope, shown, paging: filter }, now)),
  };
}

export interface WholeGradebook extends Pick<GradebookScope, 'groupName' | 'timeZone'> {
  instances: GradebookColumn[];
  /** Read a page at a time, so that a reader who has had enough can stop. */
  rows: AsyncIterable<GradebookRowView>;
}

export async function getWholeGradebook(
  db: Sql,
  access: Access,
  filter: GradebookFilter,
  now: number,
): Promise<WholeGradebook> {
  const scope = await findScope(db, access, filter);
  const instances = await findColumns(db, scope);
  async function* rows(): AsyncGenerator<GradebookRowView> {
    let cursor: string | undefined;
    do {
      const paging = { cursor, limit: limits.pageSize };
      const found = await pageOfRows(db, access, { scope, shown: instances, paging }, now);
      yield* found.items;
      cursor = found.nextCursor ?? undefined;
    } while (cursor);
  }
  const { groupName, timeZone } = scope;
  return { groupName, timeZone, instances, rows: rows() };
}

export interface GradebookGroupView {
  id: string;
  name: string;
  archived: boolean;
  deleted: boolean;
}

/** Every group that has a gradebook, newest first. A deleted one has if it was sent something. */
export function listGradebookGroups(
  db: Sql,
  access: Access,
  paging: Paging,
): Promise<Page<GradebookGroupView>> {
  const query = homeworkReads
    .selectFrom('reads.groups as g')
    .select((eb) => [
      'g.id',
      'g.name',
      isNotNull(eb.ref('g.archivedAt')).as('archived'),
      isNotNull(eb.ref('g.deletedAt')).as('deleted'),
    ])
    .where((eb) => {
      const { g } = refs(eb);
      return allOf(inScope(access, g), anyOf(isNull(g.deletedAt), exists(instancesSentTo(g.id))));
    });
  return page(db, query, ['g.position', 'desc'], paging);
}

async function pageOfRows(
  db: Sql,
  access: Access,
  { scope, shown, paging }: { scope: GradebookScope; shown: GradebookColumn[]; paging: Paging },
  now: number,
): Promise<Page<GradebookRowView>> {
  const { groupId, from, to, hasLeft, owns } = scope;
  // Those who have left come last.
  const sortKey = ({ p }: { p: PersonRef }): Expression<string> =>
    groupId ? sql`((${hasLeft(p)}::integer::text || ${p.sortKey}) collate "C")` : p.sortKey;
  const query = homeworkReads
    .selectFrom('reads.people as p')
    .select((eb) => ['p.id as personId', 'p.fullName', 'p.email', hasLeft(refs(eb).p).as('hasLeft')])
    .where((eb) => scope.hasRow(refs(eb).p));
  const { items, nextCursor } = await page(db, query, [sortKey, 'asc'], paging);
  const personIds = items.map(({ personId }) => personId);
  const marks = await findMarks(db, access, { personIds, instanceIds: idsOf(shown), where: owns }, now);
  const elsewhere = groupId
    ? await findMarksElsewhere(db, access, { marks, instanceIds: idsOf(shown) }, now)
    : undefined;
  // The running sums know neither due dates, nor what someone was sent through another group after leaving this one.
  const summed =
    from || to || scope.groupDeleted ? [] : items.filter((row) => !row.hasLeft).map((row) => row.personId);
  const counted = personIds.filter((id) => !summed.includes(id));
  const where = (r: RecipientRef): Condition =>
    allOf(among(r.personId, counted), isIn(r.instanceId, columnIds(scope)), owns(r));
  const sumsOf = await findRunningTotals(db, access, { groupId, personIds: summed }, now);
  const countsOf = counted.length > 0 ? await findTotals(db, access, { by: 'personId', where }, now) : sumsOf;
  return {
    items: items.map((row) => ({
      ...row,
      totals: (counted.includes(row.personId) ? countsOf : sumsOf)(row.personId),
      marks: marks.get(row.personId) ?? [],
      marksElsewhere: elsewhere?.get(row.personId) ?? [],
    })),
    nextCursor,
  };
}

function idsOf(columns: GradebookColumn[]): string[] {
  return columns.map(({ instanceId }) => instanceId);
}
