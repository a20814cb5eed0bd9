import { limits } from '@chalkpost/contract';
import type { Sql } from '@chalkpost/database';
import { page, type Page, type Paging } from '@chalkpost/projections';
import type { Access } from '@chalkpost/rules';
import { sql } from 'kysely';
import { sendingsOf } from '../groups/group-work';
import {
  countSendings,
  findScope,
  findSendings,
  type GradebookFilter,
  type Scope,
  type Sending,
} from './gradebook-scope';
import { among, findMarks, findMarksElsewhere, type Mark, type MarkElsewhere } from './marks';
import { findRunningTotals, findTotals, type Totals } from './totals';

export const USUAL_HOMEWORK_LIMIT = 12;

export interface GradebookColumnView extends Sending {
  totals: Totals;
}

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
  groupDeleted: boolean;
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
  access: Access,
  { homeworkPage = 1, homeworkLimit = USUAL_HOMEWORK_LIMIT, ...filter }: GradebookWindow,
  now: number,
): Promise<GradebookView> {
  const scope = await findScope(db, access, filter);
  const part = { offset: (homeworkPage - 1) * homeworkLimit, limit: homeworkLimit };
  const shown = await findSendings(db, scope, part);
  const where = sql`${among('instance_id', idsOf(shown))} and ${scope.owned}`;
  const totalsOf = await findTotals(db, access, { by: 'instance_id', where }, now);
  return {
    groupName: scope.groupName,
    groupDeleted: scope.groupDeleted,
    homework: shown.map((sending) => ({ ...sending, totals: totalsOf(sending.instanceId) })),
    homeworkCount: await countSendings(db, scope),
    ...(await findRows(db, access, { scope, shown, paging: filter }, now)),
  };
}

export interface WholeGradebook extends Pick<Scope, 'groupName' | 'timeZone'> {
  sendings: Sending[];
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
  const sendings = await findSendings(db, scope);
  async function* rows(): AsyncGenerator<GradebookRowView> {
    let cursor: string | undefined;
    do {
      const paging = { cursor, limit: limits.pageSize };
      const found = await findRows(db, access, { scope, shown: sendings, paging }, now);
      yield* found.items;
      cursor = found.nextCursor ?? undefined;
    } while (cursor);
  }
  const { groupName, timeZone } = scope;
  return { groupName, timeZone, sendings, rows: rows() };
}

export interface GradebookGroupView {
  id: string;
  name: string;
  deleted: boolean;
}

/** Every group that has a gradebook, newest first. A deleted one has if it was sent something. */
export function listGradebookGroups(
  db: Sql,
  access: Access,
  paging: Paging,
): Promise<Page<GradebookGroupView>> {
  const select = sql<GradebookGroupView>`
    select g.id, g.name, g.deleted_at is not null as deleted, g.position as sort_key from reads.groups g
    where g.teacher = ${access.workspace} and (g.deleted_at is null or exists (${sendingsOf(sql`g.id`)}))`;
  return page(db, select, ['g.position', 'desc'], paging);
}

async function findRows(
  db: Sql,
  access: Access,
  { scope, shown, paging }: { scope: Scope; shown: Sending[]; paging: Paging },
  now: number,
): Promise<Page<GradebookRowView>> {
  const { groupId, from, to, hasLeft, owned } = scope;
  // Those who have left come last.
  const sortKey = groupId ? sql`((${hasLeft}::integer::text || p.sort_key) collate "C")` : sql`p.sort_key`;
  const select = sql<Omit<GradebookRowView, 'totals' | 'marks' | 'marksElsewhere'>>`
    select p.id as person_id, p.full_name, p.email, ${hasLeft} as has_left, ${sortKey} as sort_key ${scope.people}`;
  const { items, nextCursor } = await page(db, select, [sortKey, 'asc'], paging);
  const personIds = items.map(({ personId }) => personId);
  const marks = await findMarks(db, access, { personIds, instanceIds: idsOf(shown), owned }, now);
  const elsewhere = groupId
    ? await findMarksElsewhere(db, access, { marks, instanceIds: idsOf(shown) }, now)
    : undefined;
  // The running sums know neither due dates, nor what someone was sent through another group after leaving this one.
  const summed =
    from || to || scope.groupDeleted ? [] : items.filter((row) => !row.hasLeft).map((row) => row.personId);
  const counted = personIds.filter((id) => !summed.includes(id));
  const where = sql`${among('person_id', counted)} and instance_id in (select i.id ${scope.sendings}) and ${owned}`;
  const sumsOf = await findRunningTotals(db, access, { groupId, personIds: summed }, now);
  const countsOf =
    counted.length > 0 ? await findTotals(db, access, { by: 'person_id', where }, now) : sumsOf;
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

function idsOf(sendings: Sending[]): string[] {
  return sendings.map(({ instanceId }) => instanceId);
}
