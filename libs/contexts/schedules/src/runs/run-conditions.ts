import {
  allOf,
  among,
  anyOf,
  arrayOf,
  asUuid,
  caseWhen,
  coalesce,
  compare,
  exists,
  inScope,
  isNotNull,
  isNull,
  literal,
  not,
  refs,
  scalar,
  type Argument,
  type Condition,
  type RowRef,
  type SqlValue,
  type Subquery,
  type TimeArgument,
} from '@chalkpost/projections';
import { currentMemberships } from '@chalkpost/roster';
import type { Access } from '@chalkpost/rules';
import { schedulesReads, type RunRef, type StepRef } from '../read-schema';
import { isCanceledStep, isRecent, stepBeforeIn, stuckPeople, wasSentStep } from './stuck-steps';

/** A step is still to be sent, or one that waits has yet to reach someone who got the step before it or is stuck. */
export function hasMoreToSend(r: RunRef, now: TimeArgument): Condition {
  return exists(
    schedulesReads
      .selectFrom('reads.runSteps as s')
      .where('s.runId', '=', r.id)
      .where((eb) => {
        const { s } = refs(eb);
        return caseWhen(isNotNull(s.skipped))
          .then(s.held)
          .when(isNull(s.instanceId))
          .then(literal(true))
          .when(anyOf(isNotNull(s.sendDate), isCanceledStep(s)))
          .then(literal(false))
          .else(anyOf(isAwaited(s), allOf(isRecent(r, now), exists(stuckPeople(r, s)))))
          .end();
      }),
  );
}

function isAwaited(s: StepRef): Condition {
  const instanceBefore = schedulesReads.selectFrom(stepBeforeIn(s).as('before')).select('before.instanceId');
  return exists(
    schedulesReads
      .selectFrom('reads.recipients as earlier')
      .where('earlier.progress', '<>', literal('canceled'))
      .where('earlier.instanceId', '=', instanceBefore)
      .where((eb) => not(wasSentStep(s, eb.ref('earlier.personId')))),
  );
}

/** The run is running or paused. */
export function isActiveRun(r: RunRef, now: TimeArgument): Condition {
  return allOf(not(r.canceled), anyOf(r.paused, hasMoreToSend(r, now)));
}

/** The ids of the runs that address this group. */
export function runsOfGroup(groupId: Argument<string>, access: Argument<Access>): Subquery<{ id: string }> {
  return schedulesReads
    .selectFrom('reads.runs as r')
    .select('r.id')
    .where((eb) => allOf(inScope(access, refs(eb).r), among(asUuid(groupId), eb.ref('r.groupIds'))));
}

/** The ids of the runs that address this person, by name or through a group. */
export function runsOfPerson(personId: Argument<string>, access: Argument<Access>): Subquery<{ id: string }> {
  return schedulesReads
    .selectFrom('reads.runs as r')
    .select('r.id')
    .where((eb) => allOf(inScope(access, refs(eb).r), addressesPerson(refs(eb).r, personId)));
}

export function addressesPerson(r: RunRef, personId: Argument<string>): Condition {
  const groups = schedulesReads
    .selectFrom(currentMemberships.as('m'))
    .select('m.groupId')
    .where('m.personId', '=', personId);
  return anyOf(compare(r.personId, '=', personId), compare(r.groupIds, '&&', arrayOf(groups)));
}

/** The name of the run's homework plan, or the title of the homework that it repeats. */
export function runTitle(r: RowRef<{ id: string | null; planId: string | null }>): SqlValue<string | null> {
  const planName = schedulesReads
    .selectFrom('reads.plans as plan')
    .select('plan.name')
    .where('plan.id', '=', r.planId);
  const repeatedId = schedulesReads
    .selectFrom('reads.runSteps as firstStep')
    .select('firstStep.assignmentId')
    .where('firstStep.runId', '=', r.id)
    .where('firstStep.step', '=', literal(0));
  const title = schedulesReads
    .selectFrom('reads.assignments as repeated')
    .select('repeated.title')
    .where('repeated.id', '=', repeatedId);
  return coalesce(scalar(planName), scalar(title));
}
