import type { Sql } from '@chalkpost/database';
import { limits } from '@chalkpost/domain';
import { sql } from 'kysely';
import { page, type Page, type Paging } from '../querying/paging';
import {
  countSendings,
  findScope,
  findSendings,
  type GradebookFilter,
  type Scope,
  type Sending,
} from './gradebook-scope';
import { among, findMarks, type Mark } from './marks';
import { findRunningTotals, findTotals, type Totals } from './totals';

export const USUAL_HOMEWORK_LIMIT = 12;

export interface GradebookColumnView extends Sending {
  totals: Totals;
}

export interface GradebookRowView {
  personId: string;
  fullName: string;
  email: string;
  /** Of all the gradebook's homework, whichever part of it is shown. */
  totals: Totals;
  marks: Mark[];
}

export interface GradebookView extends Page<GradebookRowView> {
  groupName: string | null;
  homework: GradebookColumnView[];
  homeworkCount: number;
}

export interface GradebookWindow extends GradebookFilter, Paging {
  homeworkPage?: number;
  homeworkLimit?: number;
}

/** A page of people by a page of homework, so that the answer has the same size however long the year has been. */
export async function getGradebook(
  db: Sql,
  teacher: string,
  { homeworkPage = 1, homeworkLimit = USUAL_HOMEWORK_LIMIT, ...filter }: GradebookWindow,
  now: number,
): Promise<GradebookView> {
  const scope = await findScope(db, teacher, filter);
  const part = { offset: (homeworkPage - 1) * homeworkLimit, limit: homeworkLimit };
  const shown = await findSendings(db, scope, part);
  const where = sql`${among('instance_id', idsOf(shown))} and person_id in (select p.id ${scope.people})`;
  const totalsOf = await findTotals(db, teacher, { by: 'instance_id', where }, now);
  return {
    groupName: scope.groupName,
    homework: shown.map((sending) => ({ ...sending, totals: totalsOf(sending.instanceId) })),
    homeworkCount: await countSendings(db, scope),
    ...(await findRows(db, teacher, { scope, shown, paging: filter }, now)),
  };
}

export interface WholeGradebook extends Pick<Scope, 'groupName' | 'timeZone'> {
  sendings: Sending[];
  /** Read a page at a time, so that a reader who has had enough can stop. */
  rows: AsyncIterable<GradebookRowView>;
}

export async function getWholeGradebook(
  db: Sql,
  teacher: string,
  filter: GradebookFilter,
  now: number,
): Promise<WholeGradebook> {
  const scope = await findScope(db, teacher, filter);
  const sendings = await findSendings(db, scope);
  async function* rows(): AsyncGenerator<GradebookRowView> {
    let cursor: string | undefined;
    do {
      const paging = { cursor, limit: limits.pageSize };
      const found = await findRows(db, teacher, { scope, shown: sendings, paging }, now);
      yield* found.items;
      cursor = found.nextCursor ?? undefined;
    } while (cursor);
  }
  const { groupName, timeZone } = scope;
  return { groupName, timeZone, sendings, rows: rows() };
}

async function findRows(
  db: Sql,
  teacher: string,
  { scope, shown, paging }: { scope: Scope; shown: Sending[]; paging: Paging },
  now: number,
): Promise<Page<GradebookRowView>> {
  const select = sql<Omit<GradebookRowView, 'totals' | 'marks'>>`
    select p.id as person_id, p.full_name, p.email, p.sort_key ${scope.people}`;
  const { items, nextCursor } = await page(db, select, ['p.sort_key', 'asc'], paging);
  const personIds = items.map(({ personId }) => personId);
  const marks = await findMarks(db, teacher, { personIds, instanceIds: idsOf(shown) }, now);
  const where = sql`${among('person_id', personIds)} and instance_id in (select i.id ${scope.sendings})`;
  const totalsOf = await (scope.from || scope.to
    ? findTotals(db, teacher, { by: 'person_id', where }, now)
    : findRunningTotals(db, teacher, { groupId: scope.groupId, personIds }, now));
  return {
    items: items.map((row) => ({
      ...row,
      totals: totalsOf(row.personId),
      marks: marks.get(row.personId) ?? [],
    })),
    nextCursor,
  };
}

function idsOf(sendings: Sending[]): string[] {
  return sendings.map(({ instanceId }) => instanceId);
}
