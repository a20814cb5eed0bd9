import type { Sql } from '@chalkpost/database';
import type { Position } from '@chalkpost/event-store';
import { instancesOfGroup } from '@chalkpost/homework';
import { page, pageOfAny, when, type Page, type Paging } from '@chalkpost/projections';
import { requireOwn, withDuplicates } from '@chalkpost/roster';
import { toIso, type Access } from '@chalkpost/rules';
import { sql, type RawBuilder } from 'kysely';

/** Where an event stands in the log. */
export interface Place {
  id: string;
  stream: string;
  revision: number;
  position: Position;
}

export interface HistoryFilter {
  personId?: string;
  groupId?: string;
  assignmentId?: string;
  types?: string[];
  from?: number;
  to?: number;
  upTo?: Position;
}

export async function listPlaces(
  db: Sql,
  access: Access,
  filter: HistoryFilter & Paging,
  direction: 'asc' | 'desc',
): Promise<Page<Place>> {
  await requireOwn(db, access, filter);
  const select = sql<Place>`
    select id, stream, revision, position, position as sort_key from reads.history where teacher = ${access.workspace}
    ${when(filter.groupId, (id) => aboutGroup(access, id))}
    ${when(filter.assignmentId, aboutAssignment)}
    ${when(filter.types, (types) => sql`type in (${sql.join(types)})`)}
    ${when(filter.from, (from) => sql`occurred_at >= ${toIso(from)}`)}
    ${when(filter.to, (to) => sql`occurred_at <= ${toIso(to)}`)}
    ${when(filter.upTo, (upTo) => sql`position <= ${upTo}`)}`;
  if (!filter.personId) return page(db, select, ['position', direction], filter);
  const selects = aboutPerson(filter.personId).map((way) => sql<Place>`${select} and ${way}`);
  return pageOfAny(db, selects, ['position', direction], filter);
}

export async function findPlace(db: Sql, access: Access, id: string): Promise<Place | undefined> {
  const { rows } = await sql<Place>`
    select id, stream, revision, position from reads.history where teacher = ${access.workspace} and id = ${id}`.execute(
    db,
  );
  return rows[0];
}

/** What happens to a whole sending names nobody, and concerns each of its recipients. */
function aboutPerson(id: string): RawBuilder<unknown>[] {
  const toSending = sql`type like 'Instance%' and homework_id`;
  return [
    sql`position in (select position from reads.mentions where subject = any(${withDuplicates(id)}))`,
    sql`${toSending} in (select instance_id from reads.recipients where person_id = ${id})`,
    sql`${toSending} in (select id from reads.instances where person_id = ${id})`,
  ];
}

/** A class has much of its teacher's history, so a page is found sooner by going through that in order. */
function aboutGroup(access: Access, id: string): RawBuilder<unknown> {
  return sql`position in (${naming(id)})
    or homework_id in (${instancesOfGroup(id)}
      union all select id from reads.runs where teacher = ${access.workspace} and ${id}::uuid = any(group_ids))`;
}

function aboutAssignment(id: string): RawBuilder<unknown> {
  const homework = sql`select id from reads.instances where assignment_id = ${id} union all select ${id}::uuid`;
  return sql`position in (
    ${naming(id)} union all select position from reads.history where homework_id = any(array(${homework})))`;
}

function naming(id: string): RawBuilder<unknown> {
  return sql`select position from reads.mentions where subject = ${id}`;
}
