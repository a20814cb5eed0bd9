import type { Sql } from '@chalkpost/database';
import { Invalid, readDueTime, readSendTime, toIso } from '@chalkpost/domain';
import { sql, type RawBuilder } from 'kysely';
import { findGroup } from '../groups/group-queries';
import { instancesOfGroup } from '../instances/conditions';
import { getProfile } from '../profiles/profile-queries';
import { one, when } from '../querying/paging';

export interface GradebookFilter {
  groupId?: string;
  /** The first and the last day on which homework is due. */
  from?: string;
  to?: string;
}

export interface Sending {
  instanceId: string;
  assignmentId: string;
  title: string;
  dueDate: Date;
}

export interface Scope extends GradebookFilter {
  groupName: string | null;
  timeZone: string;
  /** `from` and `where` for its people, as `p`. */
  people: RawBuilder<unknown>;
  /** `from` and `where` for its sendings, as `i`. */
  sendings: RawBuilder<unknown>;
}

/**
 * A group's gradebook is what was sent to it, for those who are in it now, as in Insights.
 * A sending that none of them has, or that is canceled for all of them, would be an empty column.
 */
export async function findScope(db: Sql, teacher: string, filter: GradebookFilter): Promise<Scope> {
  const { groupId, from, to } = filter;
  if (from && to && from > to) throw new Invalid('from must not be after to');
  const groupName = groupId ? (await findGroup(db, teacher, groupId)).name : null;
  const { timeZone } = await getProfile(db, teacher);
  const people = sql`from reads.people p where p.teacher = ${teacher} and p.deleted_at is null
    ${when(groupId, (id) => sql`p.id in (select person_id from reads.memberships where group_id = ${id})`)}`;
  // `is true` and `limit 1` keep Postgres from joins: it lists the people once, and each sending costs one look-up.
  const sendings = sql`from reads.instances i where i.teacher = ${teacher}
      and (select true from reads.recipients where instance_id = i.id and progress <> 'canceled'
        and (person_id in (select p.id ${people})) is true limit 1)
      ${when(groupId, (id) => sql`i.id in (${instancesOfGroup(id)})`)}
      ${when(from, (day) => sql`i.due_date >= ${toIso(readSendTime(`${day}T00:00`, timeZone))}`)}
      ${when(to, (day) => sql`i.due_date <= ${toIso(readDueTime(day, timeZone))}`)}`;
  return { groupId, from, to, groupName, timeZone, people, sendings };
}

/** The latest due time first. */
export async function findSendings(
  db: Sql,
  scope: Scope,
  part?: { offset: number; limit: number },
): Promise<Sending[]> {
  const { rows } = await sql<Sending>`
    select i.id as instance_id, i.assignment_id, i.title, i.due_date ${scope.sendings}
    order by i.due_date desc, i.position desc offset ${part?.offset ?? 0} limit ${part?.limit ?? null}`.execute(
    db,
  );
  return rows;
}

export async function countSendings(db: Sql, scope: Scope): Promise<number> {
  return (await one(db, sql<{ count: number }>`select count(*) ${scope.sendings}`, 'Homework')).count;
}
