import { getProfile } from '@chalkpost/accounts';
import type { Sql } from '@chalkpost/database';
import { one, when } from '@chalkpost/projections';
import { STILL_IN } from '@chalkpost/roster';
import { Invalid, readDueTime, readSendTime, toIso, type Access } from '@chalkpost/rules';
import { sql, type RawBuilder } from 'kysely';
import { isWorkOf, wasEnrolled } from '../groups/group-work';
import { instancesOfGroup } from '../instances/conditions';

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
  /** The name of its person, or those of its groups. */
  to: string;
  dueDate: Date;
}

export interface Scope extends GradebookFilter {
  groupName: string | null;
  groupDeleted: boolean;
  timeZone: string;
  /** `from` and `where` for its people, as `p`. */
  people: RawBuilder<unknown>;
  /** Whether `p` is no longer in the group. */
  hasLeft: RawBuilder<unknown>;
  /** Whether a row of `recipients` is the group's work. */
  owned: RawBuilder<unknown>;
  /** `from` and `where` for its sendings, as `i`. */
  sendings: RawBuilder<unknown>;
}

/**
 * A group's gradebook is its work, and outlives the group. Someone who has left keeps a row if they have work in it.
 * A sending that nobody with a row has, or that is canceled for all of them, would be an empty column.
 */
export async function findScope(db: Sql, access: Access, filter: GradebookFilter): Promise<Scope> {
  const { groupId, from, to } = filter;
  if (from && to && from > to) throw new Invalid('from must not be after to');
  const group = groupId ? await findAnyGroup(db, access, groupId) : undefined;
  const { timeZone } = await getProfile(db, access);
  const owned = groupId ? isWorkOf(groupId) : sql`true`;
  const inRange = sql`
    ${when(from, (day) => sql`i.due_date >= ${toIso(readSendTime(`${day}T00:00`, timeZone))}`)}
    ${when(to, (day) => sql`i.due_date <= ${toIso(readDueTime(day, timeZone))}`)}`;
  const everyone = sql`from reads.people p where p.teacher = ${access.workspace} and p.deleted_at is null`;
  const people = sql`${everyone} ${when(
    groupId,
    (
      id,
    ) => sql`p.id in (select person_id from reads.enrolments e where group_id = ${id} and (until = ${STILL_IN} or exists (
      select from reads.recipients join reads.instances i on i.id = instance_id
      where recipients.person_id = e.person_id and progress <> 'canceled' and ${owned} ${inRange})))`,
  )}`;
  // `is true` and `limit 1` keep Postgres from joins: it lists the people once, and each sending costs one look-up.
  const sendings = sql`from reads.instances i where i.teacher = ${access.workspace}
      and (select true from reads.recipients where instance_id = i.id and progress <> 'canceled'
        and (person_id in (select p.id ${everyone})) is true ${when(groupId, wasEnrolled)} limit 1)
      ${when(groupId, (id) => sql`i.id in (${instancesOfGroup(id)})`)} ${inRange}`;
  const hasLeft =
    group && !group.deleted
      ? sql`(p.id not in (select person_id from reads.memberships where group_id = ${groupId}))`
      : sql`false`;
  const named = { groupName: group?.name ?? null, groupDeleted: group?.deleted ?? false };
  return { groupId, from, to, ...named, timeZone, people, hasLeft, owned, sendings };
}

function findAnyGroup(db: Sql, access: Access, id: string): Promise<{ name: string; deleted: boolean }> {
  const select = sql<{ name: string; deleted: boolean }>`
    select name, deleted_at is not null as deleted from reads.groups where teacher = ${access.workspace} and id = ${id}`;
  return one(db, select, 'Group');
}

/** The latest due time first. */
export async function findSendings(
  db: Sql,
  scope: Scope,
  part?: { offset: number; limit: number },
): Promise<Sending[]> {
  const { rows } = await sql<Sending>`
    select i.id as instance_id, i.assignment_id, i.title, i.due_date,
      coalesce((select full_name from reads.people where id = i.person_id),
        (select string_agg(g.name, ', ' order by g.position) from reads.instance_groups ig
          join reads.groups g on g.id = ig.group_id where ig.instance_id = i.id)) as to
    ${scope.sendings}
    order by i.due_date desc, i.position desc offset ${part?.offset ?? 0} limit ${part?.limit ?? null}`.execute(
    db,
  );
  return rows;
}

export async function countSendings(db: Sql, scope: Scope): Promise<number> {
  return (await one(db, sql<{ count: number }>`select count(*) ${scope.sendings}`, 'Homework')).count;
}
