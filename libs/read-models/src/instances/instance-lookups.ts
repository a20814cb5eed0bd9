import type { Sql } from '@chalkpost/database';
import { MISSED_AFTER, toIso } from '@chalkpost/domain';
import { sql, type RawBuilder } from 'kysely';
import { offeredAt } from './conditions';

/** Open instances, by what they depend on. */
export type Dependents =
  | { owedBy: string[] }
  | { handedInBy: string }
  | { waitingWithAssignment: string }
  | { group: string; dueAfter: string }
  | { waitingWithGroup: string };

export async function findInstanceIds(db: Sql, teacher: string, dependents: Dependents): Promise<string[]> {
  const { rows } = await sql<{ id: string }>`
    select id from reads.instances where teacher = ${teacher} and id in (${candidates(dependents)})`.execute(
    db,
  );
  return rows.map(({ id }) => id);
}

function candidates(dependents: Dependents): RawBuilder<unknown> {
  if ('owedBy' in dependents) {
    const people = sql`person_id = any(${dependents.owedBy}::uuid[])`;
    return sql`select instance_id from reads.recipients where ${people} and progress = 'open'
      union select id from reads.instances where ${people} and waiting`;
  }
  if ('handedInBy' in dependents) {
    return sql`select instance_id from reads.recipients where person_id = ${dependents.handedInBy} and progress = 'submitted'`;
  }
  if ('waitingWithAssignment' in dependents) {
    return sql`select id from reads.instances where assignment_id = ${dependents.waitingWithAssignment} and waiting`;
  }
  const ofGroup = sql`select i.id from reads.instance_groups a join reads.instances i on i.id = a.instance_id`;
  return 'group' in dependents
    ? sql`${ofGroup} where a.group_id = ${dependents.group} and ${offeredAt(dependents.dueAfter)}`
    : sql`${ofGroup} where a.group_id = ${dependents.waitingWithGroup} and i.waiting`;
}

/** Across all teachers, for the notifier alone: open work whose mail stayed in the local mailbox. */
export async function findMailboxOnly(db: Sql): Promise<{ teacher: string; instanceId: string }[]> {
  const { rows } = await sql<{ teacher: string; instanceId: string }>`
    select distinct teacher, instance_id from reads.recipients where progress = 'open' and transport = 'mailbox'`.execute(
    db,
  );
  return rows;
}

/** Across all teachers, for the notifier alone: open work of which there may still be something to say. */
export async function findStillOwed(
  db: Sql,
  now: number,
): Promise<{ teacher: string; instanceId: string; personId: string }[]> {
  const { rows } = await sql<{ teacher: string; instanceId: string; personId: string }>`
    select teacher, instance_id, person_id from reads.recipients
    where progress = 'open' and due_date > ${toIso(now - MISSED_AFTER)}`.execute(db);
  return rows;
}
