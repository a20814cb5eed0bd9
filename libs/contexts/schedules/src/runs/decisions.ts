import type { Sql } from '@chalkpost/database';
import { heldCount } from '@chalkpost/homework';
import { page, type Page, type Paging } from '@chalkpost/projections';
import type { Access } from '@chalkpost/rules';
import { sql, type RawBuilder } from 'kysely';
import { isActiveRun } from './run-queries';
import { stuckPeople } from './stuck-steps';

export const decisionKinds = ['held-sending', 'held-step', 'stuck-step'] as const;

/** Homework that will not leave until the teacher sends or drops it. */
export interface DecisionView {
  kind: (typeof decisionKinds)[number];
  title: string;
  audience: string | null;
  assignmentId: string;
  instanceId: string | null;
  runId: string | null;
  step: number | null;
}

export function listDecisions(
  db: Sql,
  access: Access,
  paging: Paging,
  now: number,
): Promise<Page<DecisionView>> {
  const select = sql<DecisionView>`
    select d.kind, coalesce(d.title, a.title) as title, d.assignment_id, d.instance_id, d.run_id, d.step, d.sort_key,
      coalesce((select full_name from reads.people where id = d.person_id),
        (select string_agg(name, ', ' order by position) from reads.groups where id = any(d.group_ids))) as audience
    from (${decisionsOf(access, now)}) d join reads.assignments a on a.id = d.assignment_id where a.teacher = ${access.workspace}`;
  return page(db, select, ['d.sort_key', 'asc'], paging);
}

/** A paused run is left out, since the teacher has stopped it themselves. */
export function decisionsOf(access: Access, now: number): RawBuilder<unknown> {
  return sql`
    select 'held-sending' as kind, i.title, i.assignment_id, i.id as instance_id, null::uuid as run_id, null::integer as step,
      i.person_id, array(select group_id from reads.instance_groups where instance_id = i.id) as group_ids, i.position as sort_key
    from reads.instances i where i.teacher = ${access.workspace} and i.held_for is not null and ${heldCount()} > 0
    union all
    select case when s.held then 'held-step' else 'stuck-step' end, null, s.assignment_id, null, r.id, s.step,
      r.person_id, r.group_ids, r.position || lpad(s.step::text, 3, '0')
    from (select * from reads.runs r where teacher = ${access.workspace} and not paused and ${isActiveRun(now)} offset 0) r
    join reads.run_steps s on s.run_id = r.id
    where s.held or (s.send_date is null and exists (${stuckPeople}))`;
}
