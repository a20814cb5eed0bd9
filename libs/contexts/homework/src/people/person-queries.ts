import { addressKey } from '@chalkpost/contract';
import type { Sql } from '@chalkpost/database';
import { matching, one, page, when, type Page, type Paging } from '@chalkpost/projections';
import { requireOwn, type ListedPerson, type PersonDetails } from '@chalkpost/roster';
import type { Access } from '@chalkpost/rules';
import { sql, type RawBuilder } from 'kysely';
import { isDone, notYetOver, scheduledForGroupsOf, type WorkCounts } from '../instances/conditions';

export interface PersonView extends Required<PersonDetails> {
  id: string;
  unsubscribed: boolean;
  guardianUnsubscribed: boolean;
  groups: { id: string; name: string }[];
  groupIds: string[];
  groupCount: number;
  assignmentCount: number;
  joinedDate: Date;
  createdAt: Date;
  updatedAt: Date;
}

export interface PeopleFilter extends Paging {
  search?: string;
  email?: string;
  notInGroupId?: string;
}

type Row = Omit<PersonView, 'groupIds' | 'groupCount'>;

export async function listPeople(
  db: Sql,
  access: Access,
  filter: PeopleFilter,
): Promise<Page<PersonView> & { total: number }> {
  await requireOwn(db, access, { groupId: filter.notInGroupId });
  const source = sql`${peopleOf(access)}
    ${matching('p.search_text', filter.search)}
    ${when(filter.email, (email) => sql`p.address_key = ${addressKey(email)}`)}
    ${when(filter.notInGroupId, (id) => sql`not exists (select from reads.memberships where group_id = ${id} and person_id = p.id)`)}`;
  const { items, nextCursor } = await page(db, select(source), ['p.sort_key', 'asc'], filter);
  const { total } = await one(db, sql<{ total: number }>`select count(*) as total ${source}`, 'People');
  return { items: items.map(toView), nextCursor, total };
}

export async function getPerson(
  db: Sql,
  access: Access,
  id: string,
  now: number,
): Promise<PersonView & WorkCounts> {
  const person = toView(await one(db, select(sql`${peopleOf(access)} and p.id = ${id}`), 'Person'));
  const counts = sql<WorkCounts>`
    select count(*) filter (where ${notYetOver(now)}) + ${countScheduled(id)} as active_count,
      count(*) filter (where ${isDone(now)})
        + (select count(*) from reads.recipients where person_id = ${id} and progress in ('submitted', 'done')) as done_count,
      count(*) filter (where expects_work and not ${notYetOver(now)}) as missed_count
    from reads.recipients where person_id = ${id} and progress = 'open'`;
  return { ...person, ...(await one(db, counts, 'Person')) };
}

/** Everybody by name, with the names of their groups, as an import would list them. */
export async function listRoster(db: Sql, access: Access): Promise<ListedPerson[]> {
  const { rows } = await sql<ListedPerson>`
    select p.full_name, p.email, p.notes, p.guardian_email, p.external_id, p.unsubscribed, p.guardian_unsubscribed,
      (select coalesce(json_agg(g.name order by g.position), '[]')
        from reads.memberships m join reads.groups g on g.id = m.group_id where m.person_id = p.id) as groups
    ${peopleOf(access)} order by p.sort_key`.execute(db);
  return rows;
}

function peopleOf(access: Access): RawBuilder<unknown> {
  return sql`from reads.people p where p.teacher = ${access.workspace} and p.deleted_at is null`;
}

function select(source: RawBuilder<unknown>): RawBuilder<Row> {
  return sql<Row>`
    select p.id, p.full_name, p.email, p.notes, p.guardian_email, p.unsubscribed, p.guardian_unsubscribed, p.sort_key,
      p.external_id, p.created_at as joined_date, p.created_at, p.updated_at,
      (select coalesce(json_agg(json_build_object('id', g.id, 'name', g.name) order by g.position), '[]')
        from reads.memberships m join reads.groups g on g.id = m.group_id where m.person_id = p.id) as groups,
      (select coalesce(sum(completed + open_work + open_plain), 0) from reads.work_sums where subject = p.id)
        + ${countScheduled(sql`p.id`)} as assignment_count
    ${source}`;
}

/** Sendings that have yet to leave for a person, or for one of their groups. */
function countScheduled(personId: string | RawBuilder<unknown>): RawBuilder<unknown> {
  return sql`(select count(*) from (
    select id from reads.instances where person_id = ${personId} and waiting union ${scheduledForGroupsOf(personId)}) scheduled)`;
}

function toView(row: Row): PersonView {
  return { ...row, groupIds: row.groups.map(({ id }) => id), groupCount: row.groups.length };
}
