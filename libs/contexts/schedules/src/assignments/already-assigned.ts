import type { Sql } from '@chalkpost/database';
import { groupIdsOfInstance, isActiveWork, requireAllOwn } from '@chalkpost/homework';
import { NAMED_AT_MOST } from '@chalkpost/kernel';
import {
  allOf,
  among,
  anyOf,
  arrayOf,
  asUuid,
  compare,
  countAll,
  countWhere,
  inScope,
  isIn,
  literal,
  one,
  refs,
  type Operand,
  type SqlValue,
  type Subquery,
} from '@chalkpost/projections';
import { memberIdsOfAny, requireOwn } from '@chalkpost/roster';
import type { Access } from '@chalkpost/rules';
import { requireOwnPlan } from '../plans/ownership';
import { schedulesReads } from '../read-schema';
import { isActiveRun } from '../runs/run-conditions';

export interface Proposal {
  assignmentId?: string;
  planId?: string;
  personId?: string;
  personIds?: string[];
  groupIds?: string[];
}

export interface AlreadyAssignedView {
  count: number;
  openCount: number;
  names: string[];
}

/** Those among a proposed audience who have had the homework or the plan, or are going to get it anyway. */
export async function findAlreadyAssigned(
  db: Sql,
  access: Access,
  { groupIds = [], personIds = [], ...proposal }: Proposal,
  now: number,
): Promise<AlreadyAssignedView> {
  await requireOwnPlan(db, access, proposal);
  for (const groupId of groupIds) await requireOwn(db, access, { groupId });
  await requireAllOwn(db, access, 'reads.people', personIds, 'Person');
  const proposed = addressees(asUuid(proposal.personId ?? null), groupIds);
  const query = schedulesReads
    .with('given', () => givenTo(access, proposal, now))
    .with('repeated', (reads) =>
      reads
        .selectFrom('given')
        .innerJoin('reads.people as p', 'p.id', 'given.personId')
        .select((eb) => [
          'p.fullName',
          'p.sortKey',
          eb.fn.agg<boolean>('bool_or', ['given.isOpen']).as('isOpen'),
        ])
        .where('p.deletedAt', 'is', null)
        .where((eb) => anyOf(isIn(eb.ref('p.id'), proposed), among(eb.ref('p.id'), personIds)))
        .groupBy('p.id'),
    )
    .selectFrom('repeated')
    .select((eb) => {
      const first = eb
        .selectFrom('repeated as named')
        .select('named.fullName')
        .orderBy('named.sortKey')
        .limit(NAMED_AT_MOST);
      return [countAll.as('count'), countWhere(eb.ref('isOpen')).as('openCount'), arrayOf(first).as('names')];
    });
  return one(db, query, 'Homework');
}

/** A row for each time that a person was sent it, is scheduled to be, or is in a run that will send it. */
function givenTo(
  access: Access,
  proposal: Proposal,
  now: number,
): Subquery<{ personId: string | null; isOpen: boolean }> {
  const [assignmentId, planId] = [asUuid(proposal.assignmentId ?? null), asUuid(proposal.planId ?? null)];
  const runsOfPlan = schedulesReads.selectFrom('reads.runs').select('id').where('planId', '=', planId);
  const instances = schedulesReads.selectFrom('reads.instances as i').where((eb) => {
    const { i } = refs(eb);
    return allOf(
      inScope(access, i),
      anyOf(compare(i.assignmentId, '=', assignmentId), among(i.runId, arrayOf(runsOfPlan))),
    );
  });
  const sent = instances
    .innerJoin('reads.recipients as r', 'r.instanceId', 'i.id')
    .select((eb) => ['r.personId', isActiveWork(refs(eb).r, now).as('isOpen')])
    .where('r.progress', '<>', literal('canceled'));
  const open = literal<boolean>(true).as('isOpen');
  const scheduled = instances
    .crossJoinLateral((eb) => addressees(eb.ref('i.personId'), groupIdsOfInstance(eb.ref('i.id'))).as('a'))
    .select(['a.personId', open])
    .where((eb) => eb.ref('i.waiting'));
  const scheduledForChosen = instances
    .innerJoin('reads.instancePeople as chosen', 'chosen.instanceId', 'i.id')
    .select(['chosen.personId', open])
    .where((eb) => eb.ref('i.waiting'));
  const stillToSend = schedulesReads
    .selectFrom('reads.runSteps')
    .select('runId')
    .where('assignmentId', '=', assignmentId)
    .where('instanceId', 'is', null)
    .where('skipped', 'is', null);
  const inRuns = schedulesReads
    .selectFrom('reads.runs as r')
    .crossJoinLateral((eb) => addressees(eb.ref('r.personId'), eb.ref('r.groupIds')).as('a'))
    .select(['a.personId', open])
    .where((eb) => {
      const { r } = refs(eb);
      return allOf(
        inScope(access, r),
        anyOf(compare(r.planId, '=', planId), isIn(r.id, stillToSend)),
        isActiveRun(r, now),
      );
    });
  return scheduled.unionAll(scheduledForChosen).unionAll(sent).unionAll(inRuns);
}

function addressees(
  personId: SqlValue<string | null>,
  groupIds: Operand<string[]>,
): Subquery<{ personId: string | null }> {
  return schedulesReads.selectNoFrom(personId.as('personId')).unionAll(memberIdsOfAny(groupIds));
}
