import {
  allOf,
  caseWhen,
  compare,
  countRows,
  inScope,
  isNotNull,
  literal,
  not,
  refs,
  type Argument,
  type Condition,
  type Operand,
  type SqlValue,
  type Subquery,
  type TimeArgument,
} from '@chalkpost/projections';
import { currentMemberships } from '@chalkpost/roster';
import type { Access } from '@chalkpost/rules';
import type { Expression } from 'kysely';
import { homeworkReads, type InstanceRef, type RecipientRef } from '../read-schema';
import { isActiveWork } from '../recipients/recipient-conditions';
import { countChosen } from './instance-people';

/** The ids of the instances for which `isActive` holds, as SQL, for filtering and counting. */
export function activeInstanceIds(access: Argument<Access>, now: TimeArgument): Subquery<{ id: string }> {
  const withActiveWork = homeworkReads
    .selectFrom('reads.recipients as r')
    .select('r.instanceId as id')
    .where((eb) => allOf(inScope(access, refs(eb).r), isActiveWork(refs(eb).r, now)));
  return homeworkReads
    .selectFrom('reads.instances as i')
    .select('i.id')
    .where((eb) => allOf(inScope(access, refs(eb).i), eb.ref('i.waiting')))
    .union(withActiveWork);
}

/** Whatever is not canceled is in exactly one of these. */
export interface WorkCounts {
  activeCount: number;
  doneCount: number;
  missedCount: number;
}

export function instancesOfGroup(groupId: Argument<string>): Subquery<{ id: string }> {
  return homeworkReads
    .selectFrom('reads.instanceGroups')
    .select('instanceId as id')
    .where('groupId', '=', groupId);
}

export function instancesOfAssignment(assignmentId: Argument<string>): Subquery<{ id: string }> {
  return homeworkReads.selectFrom('reads.instances').select('id').where('assignmentId', '=', assignmentId);
}

/** The instances that have this person as a recipient. */
export function instancesOfRecipient(personId: Argument<string>): Subquery<{ id: string }> {
  return homeworkReads
    .selectFrom('reads.recipients')
    .select('instanceId as id')
    .where('personId', '=', personId);
}

/** The ids of the instances that wait to be sent to a group that this person is in. */
export function scheduledForGroupsOf(personId: Operand<string>): Subquery<{ id: string }> {
  return homeworkReads
    .selectFrom(currentMemberships.as('membership'))
    .innerJoin('reads.instanceGroups as addressed', 'addressed.groupId', 'membership.groupId')
    .innerJoin('reads.instances as scheduled', 'scheduled.id', 'addressed.instanceId')
    .select('addressed.instanceId as id')
    .where('membership.personId', '=', personId)
    .where((eb) => eb.ref('scheduled.waiting'));
}

/** Whether someone who joins one of its groups at that time can be sent the instance. */
export function offeredAt(i: InstanceRef, time: Expression<Date>): Condition {
  return allOf(not(i.waiting), not(i.canceled), compare(i.dueDate, '>', time));
}

/** How many of an instance's recipients meet the condition. */
export function countRecipientsOf(
  instanceId: Expression<string | null>,
  condition?: (recipient: RecipientRef) => Condition,
): SqlValue<number> {
  return countRows(
    homeworkReads
      .selectFrom('reads.recipients as recipient')
      .where('recipient.instanceId', '=', instanceId)
      .where((eb) => allOf(condition?.(refs(eb).recipient))),
  );
}

/** How many people the instance has, or would have if it were sent now. */
export function audienceSize(i: InstanceRef): SqlValue<number> {
  const members = homeworkReads
    .selectFrom('reads.instanceGroups as addressed')
    .innerJoin(currentMemberships.as('membership'), 'membership.groupId', 'addressed.groupId')
    .select((eb) => eb.fn.count<number>('membership.personId').distinct().as('count'))
    .where('addressed.instanceId', '=', i.id);
  return caseWhen(not(i.waiting))
    .then(countRecipientsOf(i.id))
    .when(isNotNull(i.personId))
    .then(literal(1))
    .when(i.isToGroups)
    .then(members.$asScalar())
    .else(countChosen(i))
    .end();
}
