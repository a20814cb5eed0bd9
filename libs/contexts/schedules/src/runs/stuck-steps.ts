import { MISSED_AFTER } from '@chalkpost/homework';
import {
  allOf,
  anyOf,
  caseWhen,
  exists,
  is,
  isNotNull,
  isNull,
  literal,
  not,
  refs,
  timeAt,
  type Condition,
  type Subquery,
  type TimeArgument,
} from '@chalkpost/projections';
import { memberIdsOfAny } from '@chalkpost/roster';
import type { Expression } from 'kysely';
import { schedulesReads, type RunRef, type SchedulesTables, type StepRef } from '../read-schema';

/** The step that this one would wait for. */
export function stepBeforeIn(s: StepRef): Subquery<SchedulesTables['reads.runSteps']> {
  return schedulesReads
    .selectFrom('reads.runSteps as previous')
    .selectAll('previous')
    .where('previous.runId', '=', s.runId)
    .where('previous.step', '<', s.step)
    .where((eb) => anyOf(eb('previous.skipped', 'is', null), eb.ref('previous.held')))
    .orderBy('previous.step', 'desc')
    .limit(literal(1));
}

/** Whether the step's instance has been canceled. */
export function isCanceledStep(s: StepRef): Condition {
  return exists(
    schedulesReads
      .selectFrom('reads.instances as stepInstance')
      .where('stepInstance.id', '=', s.instanceId)
      .where((eb) => eb.ref('stepInstance.canceled')),
  );
}

export function wasSentStep(s: StepRef, personId: Expression<string | null>): Condition {
  return exists(
    schedulesReads
      .selectFrom('reads.recipients as stepRecipient')
      .where('stepRecipient.instanceId', '=', s.instanceId)
      .where('stepRecipient.personId', '=', personId),
  );
}

/** Who will never get this step unless the teacher steps in. `stuckAt` in the rules says the same. */
export function stuckPeople(r: RunRef, s: StepRef): Subquery<{ personId: string | null }> {
  const addressed = schedulesReads
    .selectNoFrom(r.personId.as('personId'))
    .where(isNotNull(r.personId))
    .union(memberIdsOfAny(r.groupIds));
  return schedulesReads
    .selectFrom(stepBeforeIn(s).as('before'))
    .leftJoin('reads.instances as sentBefore', 'sentBefore.id', 'before.instanceId')
    .crossJoin(addressed.as('member'))
    .leftJoin('reads.recipients as earlier', (join) =>
      join
        .onRef('earlier.instanceId', '=', 'before.instanceId')
        .onRef('earlier.personId', '=', 'member.personId'),
    )
    .select('member.personId')
    .where((eb) => {
      const { before, sentBefore, member, earlier } = refs(eb);
      const decisions = schedulesReads
        .selectFrom('reads.stepDecisions as decision')
        .where('decision.runId', '=', r.id)
        .where('decision.personId', '=', member.personId);
      const waivedBefore = decisions
        .where('decision.step', '=', before.step)
        .where((eb) => eb.ref('decision.waived'));
      const cannotHandIn = caseWhen(isNull(earlier.personId))
        .then(anyOf(isNotNull(before.sendDate), sentBefore.canceled))
        .else(allOf(is(earlier.progress, 'canceled'), anyOf(sentBefore.canceled, not(earlier.excused))))
        .end();
      return allOf(
        isNull(s.sendDate),
        isNull(s.skipped),
        not(r.canceled),
        not(isCanceledStep(s)),
        not(wasSentStep(s, member.personId)),
        not(exists(decisions.where('decision.step', '=', s.step))),
        anyOf(exists(waivedBefore), allOf(isNotNull(before.instanceId), cannotHandIn)),
      );
    });
}

/** Something in the run was due lately. A new student must not bring last term's plans back to life. */
export function isRecent(r: RunRef, now: TimeArgument): Condition {
  return exists(
    schedulesReads
      .selectFrom('reads.runSteps as sentStep')
      .innerJoin('reads.instances as sent', 'sent.id', 'sentStep.instanceId')
      .where('sentStep.runId', '=', r.id)
      .where('sent.dueDate', '>', timeAt(now, -MISSED_AFTER)),
  );
}
