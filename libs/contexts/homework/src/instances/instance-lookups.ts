import type { Sql } from '@chalkpost/database';
import type { SetTwice } from '@chalkpost/roster';
import { DAY, toIso, type Access } from '@chalkpost/rules';
import { sql, type RawBuilder } from 'kysely';
import { MISSED_AFTER } from '../recipients/status.rules';
import { instancesOfGroup, offeredAt } from './conditions';

interface Offer {
  group: string;
  dueAfter: string;
}

/** Open instances, by what they depend on. */
export type Dependents =
  | { owedBy: string[] }
  | { readdressed: string }
  | { handedInBy: string }
  | { everSentTo: string }
  | { waitingWithAssignment: string }
  | Offer
  | { returning: string[]; offer?: Offer }
  | { waitingWithGroup: string };

export async function findInstanceIds(db: Sql, access: Access, dependents: Dependents): Promise<string[]> {
  const { rows } = await sql<{ id: string }>`
    select id from reads.instances where teacher = ${access.workspace} and id in (${candidates(dependents)})`.execute(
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
  if ('readdressed' in dependents) {
    const { readdressed: personId } = dependents;
    return sql`${candidates({ owedBy: [personId] })}
      union select instance_id from reads.mails where person_id = ${personId} and fault is not null`;
  }
  if ('returning' in dependents) {
    // What reads as open may have been canceled just now, for a leaving that came before.
    return sql`select instance_id from reads.recipients
      where person_id = any(${dependents.returning}::uuid[]) and progress in ('open', 'canceled')
      ${dependents.offer ? sql`union ${candidates(dependents.offer)}` : sql``}`;
  }
  if ('everSentTo' in dependents)
    return sql`select instance_id from reads.recipients where person_id = ${dependents.everSentTo}`;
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

/** Whether the instances `theirs` and `other` set the same homework. Further apart, they are two weeks of weekly homework. */
export const isSameHomework = sql`theirs.assignment_id = other.assignment_id
  and abs(extract(epoch from theirs.due_date - other.due_date)) < ${(6.5 * DAY) / 1000}`;

/** The assignments that these people have, and that a group was set in another sending, unless both are over. */
export async function findSetTwice(
  db: Sql,
  access: Access,
  { groupId, personIds }: { groupId: string; personIds: string[] },
  now: number,
): Promise<SetTwice[]> {
  const { rows } = await sql<Omit<SetTwice, 'groupId'>>`
    select distinct r.person_id, theirs.assignment_id
    from reads.instances other
    join reads.instances theirs on ${isSameHomework}
    join reads.recipients r on r.instance_id = theirs.id
    where other.teacher = ${access.workspace} and not other.waiting and not other.canceled
      and other.id in (${instancesOfGroup(groupId)}) and theirs.id not in (${instancesOfGroup(groupId)})
      and r.person_id = any(${personIds}::uuid[]) and r.progress <> 'canceled'
      and (r.progress = 'open' or other.due_date > ${toIso(now)})
      and not exists (select from reads.recipients where instance_id = other.id and person_id = r.person_id)`.execute(
    db,
  );
  return rows.map((row) => ({ ...row, groupId }));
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
