import type { Sql } from '@chalkpost/database';
import {
  asUuid,
  coalesce,
  inScope,
  isNotNull,
  isNull,
  jsonList,
  literal,
  not,
  one,
  page,
  refs,
  scalar,
  unnest,
  type Page,
  type Paging,
  type SqlValue,
} from '@chalkpost/projections';
import type { Access } from '@chalkpost/rules';
import { sql, type Expression } from 'kysely';
import { jsonBuildObject } from 'kysely/helpers/postgres';
import { schedulesReads } from '../read-schema';
import type { HomeworkPlanStep, HomeworkPlanText } from './plan.rules';

export const planStatuses = ['draft', 'active'] as const;

export interface PlanStepView extends HomeworkPlanStep {
  waitsForHandIn: boolean;
  title: string;
  assignmentDeleted: boolean;
}

export interface PlanView extends HomeworkPlanText {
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
  return one(db, plansOf(access).where('p.id', '=', id), 'Plan');
}

/** Here and in `withTitles`, `limit 1` makes Postgres look its row up. It would otherwise read the whole table, for each plan. */
function plansOf(access: Access) {
  return schedulesReads
    .selectFrom('reads.plans as p')
    .select(['p.id', 'p.name', 'p.description', 'p.createdAt'])
    .select((eb) => {
      const { p } = refs(eb);
      const runs = schedulesReads
        .selectFrom('reads.runs as r')
        .where('r.planId', '=', p.id)
        .where((eb) => not(eb.ref('r.canceled')));
      const groupCount = runs
        .crossJoinLateral((eb) => unnest(eb.ref('r.groupIds'), 'assigned', 'groupId'))
        .select((eb) => eb.fn.count<number>('assigned.groupId').distinct().as('count'));
      const active = runs.select(literal('active').as('status')).limit(literal(1));
      return [
        sql<number>`jsonb_array_length(${p.steps})`.as('assignmentCount'),
        withTitles(p.steps).as('steps'),
        groupCount.$asScalar().as('groupCount'),
        coalesce(scalar(active), literal('draft')).as('status'),
      ];
    })
    .where((eb) => inScope(access, refs(eb).p))
    .where('p.deletedAt', 'is', null);
}

function withTitles(steps: Expression<HomeworkPlanStep[]>): SqlValue<PlanStepView[]> {
  const numbered = sql<{
    step: HomeworkPlanStep;
    place: number;
  }>`jsonb_array_elements(${steps}) with ordinality`;
  return schedulesReads
    .selectFrom(numbered.as<'s'>(sql`s (step, place)`))
    .crossJoinLateral((eb) =>
      schedulesReads
        .selectFrom('reads.assignments')
        .select(['title', 'deletedAt'])
        .where('id', '=', asUuid(sql<string>`(${eb.ref('s.step')} ->> 'assignmentId')`))
        .limit(literal(1))
        .as('a'),
    )
    .select((eb) => {
      const { s, a } = refs(eb);
      const added = jsonBuildObject({
        waitsForHandIn: isNull(sql`${s.step} ->> 'daysAfterStart'`),
        title: a.title,
        assignmentDeleted: isNotNull(a.deletedAt),
      });
      return jsonList(mergeJson(s.step, added), s.place).as('steps');
    })
    .$asScalar();
}

function mergeJson<First, Second>(
  first: Expression<First>,
  second: Expression<Second>,
): Expression<First & Second> {
  return sql`${first} || ${second}::jsonb`;
}
