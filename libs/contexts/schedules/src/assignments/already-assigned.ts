import type { Sql } from '@chalkpost/database';
import { notYetOver } from '@chalkpost/homework';
import { one } from '@chalkpost/projections';
import { requireOwn } from '@chalkpost/roster';
import type { Access } from '@chalkpost/rules';
import { sql, type RawBuilder } from 'kysely';
import { isActiveRun } from '../runs/run-queries';

export interface Proposal {
  assignmentId?: string;
  planId?: string;
  personId?: string;
  groupIds?: string[];
}

export interface AlreadyAssignedView {
  count: number;
  openCount: number;
  names: string[];
}

const NAMED = 3;

/** Those among a proposed audience who have had the homework or the plan, or are going to get it anyway. */
export async function findAlreadyAssigned(
  db: Sql,
  access: Access,
  { groupIds = [], ...proposal }: Proposal,
  now: number,
): Promise<AlreadyAssignedView> {
  await requireOwn(db, access, proposal);
  for (const groupId of groupIds) await requireOwn(db, access, { groupId });
  const { assignmentId = null, planId = null, personId = null } = proposal;
  const sendings = sql`i.teacher = ${access.workspace} and (i.assignment_id = ${assignmentId}::uuid
    or i.run_id = any(array(select id from reads.runs where plan_id = ${planId}::uuid)))`;
  const select = sql<AlreadyAssignedView>`
    with given as (
      select recipients.person_id, progress = 'open' and ${notYetOver(now)} as is_open
      from reads.instances i join reads.recipients on instance_id = i.id where ${sendings} and progress <> 'canceled'
      union all
      select whom, true from reads.instances i,
        ${audience(sql`i.person_id`, sql`array(select group_id from reads.instance_groups where instance_id = i.id)`)} a (whom)
      where ${sendings} and i.waiting
      union all
      select whom, true from reads.runs r, ${audience(sql`r.person_id`, sql`r.group_ids`)} a (whom)
      where r.teacher = ${access.workspace} and (r.plan_id = ${planId}::uuid or r.id in (
        select run_id from reads.run_steps
        where assignment_id = ${assignmentId}::uuid and instance_id is null and skipped is null)) and ${isActiveRun(now)}
    ),
    doubled as (
      select p.full_name, p.sort_key, bool_or(is_open) as is_open from given join reads.people p on p.id = given.person_id
      where p.deleted_at is null and p.id in (
        select whom from ${audience(sql`${personId}::uuid`, sql`${groupIds}::uuid[]`)} a (whom))
      group by p.id
    )
    select count(*) as count, count(*) filter (where is_open) as open_count,
      to_json(array(select full_name from doubled order by sort_key limit ${NAMED})) as names
    from doubled`;
  return one(db, select, 'Homework');
}

function audience(personId: RawBuilder<unknown>, groupIds: RawBuilder<unknown>): RawBuilder<unknown> {
  return sql`lateral (select ${personId} union all
    select m.person_id from reads.memberships m where m.group_id = any(${groupIds}))`;
}
