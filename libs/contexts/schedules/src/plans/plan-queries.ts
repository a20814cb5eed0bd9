import type { Sql } from '@chalkpost/database';
import { one, page, type Page, type Paging } from '@chalkpost/projections';
import type { Access } from '@chalkpost/rules';
import { sql, type RawBuilder } from 'kysely';
import type { PlanStep, PlanText } from './plan.rules';

export const planStatuses = ['draft', 'active'] as const;

export interface PlanStepView extends PlanStep {
  waitsForHandIn: boolean;
  title: string;
  assignmentDeleted: boolean;
}

export interface PlanView extends PlanText {
  id: string;
  steps: PlanStepView[];
  assignmentCount: number;
  groupCount: number;
  status: (typeof planStatuses)[number];
  createdAt: Date;
}

export function listPlans(db: Sql, access: Access, paging: Paging): Promise<Page<PlanView>> {
  return page(db, plansOf(access), ['p.position', 'desc'], paging);
}

export function getPlan(db: Sql, access: Access, id: string): Promise<PlanView> {
  return one(db, sql<PlanView>`${plansOf(access)} and p.id = ${id}`, 'Plan');
}

/** Each `limit 1` makes Postgres look its row up. It would otherwise read the whole table, for each plan. */
function plansOf(access: Access): RawBuilder<PlanView> {
  const assigned = sql`r.plan_id = p.id and not r.canceled`;
  return sql<PlanView>`
    select p.id, p.name, p.description, p.created_at, p.position as sort_key, jsonb_array_length(p.steps) as assignment_count,
      (select coalesce(jsonb_agg(step || jsonb_build_object(
          'waitsForHandIn', step->>'daysAfterStart' is null, 'title', a.title, 'assignmentDeleted', a.deleted_at is not null
        ) order by place), '[]')
        from jsonb_array_elements(p.steps) with ordinality as s (step, place)
        cross join lateral (select title, deleted_at from reads.assignments
          where id = (step->>'assignmentId')::uuid limit 1) a) as steps,
      (select count(distinct group_id) from reads.runs r, unnest(r.group_ids) group_id where ${assigned}) as group_count,
      coalesce((select 'active' from reads.runs r where ${assigned} limit 1), 'draft') as status
    from reads.plans p where p.teacher = ${access.workspace} and p.deleted_at is null`;
}
