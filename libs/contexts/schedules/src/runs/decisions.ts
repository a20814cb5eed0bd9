import type { Sql } from '@chalkpost/database';
import { audienceNameOf, heldCount } from '@chalkpost/homework';
import {
  allOf,
  anyOf,
  caseWhen,
  coalesce,
  compare,
  compiledOnce,
  exists,
  inScope,
  isNotNull,
  isNull,
  literal,
  not,
  onePage,
  refs,
  toPage,
  unionAll,
  type Argument,
  type Arguments,
  type Page,
  type Paging,
  type Subquery,
  type TimeArgument,
} from '@chalkpost/projections';
import { nameOfAudience } from '@chalkpost/roster';
import type { Access } from '@chalkpost/rules';
import { sql } from 'kysely';
import { schedulesReads } from '../read-schema';
import { isActiveRun } from './run-conditions';
import { stuckPeople } from './stuck-steps';

export const decisionKinds = ['held-sending', 'held-step', 'stuck-step'] as const;

/** Homework that will not be sent until the teacher sends or drops it. */
export interface DecisionView {
  kind: (typeof decisionKinds)[number];
  title: string;
  audience: string | null;
  assignmentId: string;
  instanceId: string | null;
  runId: string | null;
  step: number | null;
}

export async function listDecisions(
  db: Sql,
  access: Access,
  paging: Paging,
  now: number,
): Promise<Page<DecisionView>> {
  const { cursor, limit } = paging;
  return toPage(await findPage(db, { access, now, cursor, limit }), paging);
}

const findPage = compiledOnce(
  ({ access, now, ...paging }: Arguments<Paging & { access: Access; now: number }>) => {
    const query = schedulesReads
      .selectFrom(decisionsOf(access, now).as('d'))
      .innerJoin('reads.assignments as a', 'a.id', 'd.assignmentId')
      .select((eb) => {
        const { d, a } = refs(eb);
        return [
          'd.kind',
          coalesce(d.title, a.title).as('title'),
          'd.assignmentId',
          'd.instanceId',
          'd.runId',
          'd.step',
          'd.audience',
        ];
      })
      .where((eb) => inScope(access, refs(eb).a));
    return onePage(query, ['d.sortKey', 'asc'], paging);
  },
);

interface DecisionRow extends Omit<DecisionView, 'title'> {
  title: string | null;
  sortKey: string;
}

/** A paused run is left out, since the teacher has stopped it themselves. */
export function decisionsOf(access: Argument<Access>, now: TimeArgument): Subquery<DecisionRow> {
  const instances = schedulesReads
    .selectFrom('reads.instances as i')
    .select((eb) => [
      literal('held-sending').as('kind'),
      'i.title',
      'i.assignmentId',
      'i.id as instanceId',
      sql<null>`null::uuid`.as('runId'),
      sql<null>`null::integer`.as('step'),
      audienceNameOf(refs(eb).i).as('audience'),
      'i.position as sortKey',
    ])
    .where((eb) => {
      const { i } = refs(eb);
      return allOf(inScope(access, i), isNotNull(i.heldFor), compare(heldCount(i), '>', literal(0)));
    });
  // `offset 0` makes Postgres pick the running runs before it checks any step.
  const running = schedulesReads
    .selectFrom('reads.runs as r')
    .selectAll('r')
    .where((eb) => {
      const { r } = refs(eb);
      return allOf(inScope(access, r), not(r.paused), isActiveRun(r, now));
    })
    .offset(literal(0));
  const steps = schedulesReads
    .selectFrom(running.as('r'))
    .innerJoin('reads.runSteps as s', 's.runId', 'r.id')
    .select((eb) => {
      const { r, s } = refs(eb);
      return [
        caseWhen(s.held).then(literal('held-step')).else(literal('stuck-step')).end().as('kind'),
        literal(null).as('title'),
        's.assignmentId',
        literal(null).as('instanceId'),
        'r.id as runId',
        's.step',
        nameOfAudience(r.personId, r.groupIds).as('audience'),
        sql<string>`${r.position} || lpad(${s.step}::text, 3, '0')`.as('sortKey'),
      ];
    })
    .where((eb) => {
      const { r, s } = refs(eb);
      return anyOf(s.held, allOf(isNull(s.sendDate), exists(stuckPeople(r, s))));
    });
  return unionAll<DecisionRow>(instances, steps);
}
