import {
  allOf,
  among,
  anyOf,
  arrayOf,
  caseWhen,
  coalesce,
  compare,
  countRows,
  exists,
  inScope,
  is,
  isNot,
  isTrue,
  literal,
  not,
  plus,
  refs,
  scalar,
  type Argument,
  type Condition,
  type Operand,
  type RowRef,
  type SqlValue,
  type Subquery,
  type TimeArgument,
} from '@chalkpost/projections';
import { currentMemberships, isArchivedGroup } from '@chalkpost/roster';
import type { Access } from '@chalkpost/rules';
import { countRecipientsOf } from '../instances/conditions';
import { homeworkReads, type HomeworkTables, type InstanceRef, type RecipientRef } from '../read-schema';
import { isActiveWork } from '../recipients/recipient-conditions';

/** A row that names one person's part in an instance. */
type WorkRef = RowRef<{ instanceId: string | null; personId: string | null }>;

/**
 * Whose work is a group's: in each instance that was sent to it, that of everyone who is in the group or has been since
 * the instance was sent, unless a new year brought them after it was due. It also has rows for members who are not recipients.
 */
export const groupWork: Subquery<{ groupId: string; instanceId: string; personId: string }> = homeworkReads
  .selectFrom('reads.instanceGroups as ig')
  .innerJoin('reads.enrolments as e', 'e.groupId', 'ig.groupId')
  .innerJoin('reads.instances as i', 'i.id', 'ig.instanceId')
  .select(['ig.groupId', 'ig.instanceId', 'e.personId'])
  .where((eb) => covers(refs(eb).e, refs(eb).i));

/** Whether an enrolment makes its person's work in an instance that was sent to its group that group's. */
export function covers({ since, until }: RowRef<{ since: Date; until: number }>, i: InstanceRef): Condition {
  return allOf(compare(until, '>', i.rosterRevision), compare(since, '<=', i.dueDate));
}

export function isWorkOf(groupId: Operand<string>, work: WorkRef): Condition {
  return exists(
    homeworkReads
      .selectFrom(groupWork.as('groupWork'))
      .where('groupWork.groupId', '=', groupId)
      .where('groupWork.instanceId', '=', work.instanceId)
      .where('groupWork.personId', '=', work.personId),
  );
}

/** `isWorkOf` for a row that may still name a person who has since been merged into another. */
export function namesWorkOf(groupId: Argument<string>, { instanceId, personId }: WorkRef): Condition {
  const mergedInto = homeworkReads
    .selectFrom('reads.people as duplicate')
    .select('duplicate.mergedInto')
    .where('duplicate.id', '=', personId);
  return isWorkOf(groupId, { instanceId, personId: coalesce(scalar(mergedInto), personId) });
}

/** Like `audienceSize`, for the group's part of the instance. */
export function sizeOfPart(groupId: Operand<string>, i: InstanceRef): SqlValue<number> {
  return caseWhen(i.waiting)
    .then(countRows(homeworkReads.selectFrom(currentMemberships.as('m')).where('m.groupId', '=', groupId)))
    .else(countRecipientsOf(i.id, (recipient) => isWorkOf(groupId, recipient)))
    .end();
}

/** The instances that wait to be sent to the group. */
export function scheduledForGroup(
  groupId: Operand<string>,
  access: Argument<Access>,
): Subquery<{ id: string }> {
  return homeworkReads
    .selectFrom('reads.instances as scheduled')
    .innerJoin('reads.instanceGroups as addressed', 'addressed.instanceId', 'scheduled.id')
    .select('scheduled.id')
    .where((eb) => allOf(inScope(access, refs(eb).scheduled), eb.ref('scheduled.waiting')))
    .where('addressed.groupId', '=', groupId)
    .where(not(isArchivedGroup(groupId)));
}

/** Like `activeInstanceIds`, by the group's part of each instance. */
export function activeInstanceIdsOf(
  groupId: Argument<string>,
  access: Argument<Access>,
  now: TimeArgument,
): Subquery<{ id: string }> {
  return homeworkReads
    .selectFrom('reads.recipients as r')
    .select('r.instanceId as id')
    .where((eb) => {
      const { r } = refs(eb);
      return allOf(inScope(access, r), isActiveWork(r, now), isWorkOf(groupId, r));
    })
    .union(scheduledForGroup(groupId, access));
}

/** Whether a row of running sums is of homework that was sent to this group. */
export function sentToGroup(groupId: Operand<string>, sums: RowRef<{ audience: string }>): Condition {
  const audiences = homeworkReads
    .selectFrom('reads.audiences as reached')
    .select('reached.audience')
    .where('reached.groupId', '=', groupId);
  return among(sums.audience, arrayOf(audiences));
}

/**
 * Each instance that has been sent to the group, unless the group's part of it is all canceled, and whether that part
 * is owed. What was sent to this group alone is all its own, so the running sums are enough for it.
 */
export function instancesSentTo(groupId: Operand<string>): Subquery<{ id: string; isOwed: boolean }> {
  const partHas = (
    sums: RowRef<{ subject: string; audience: string }>,
    condition: (r: RecipientRef) => Condition,
  ): Condition => {
    const otherGroups = homeworkReads
      .selectFrom('reads.audiences as shared')
      .where('shared.audience', '=', sums.audience)
      .where('shared.groupId', '<>', groupId);
    const found = homeworkReads
      .selectFrom('reads.instances as sent')
      .innerJoin('reads.recipients as recipient', 'recipient.instanceId', 'sent.id')
      .select(literal(true).as('found'))
      .where('sent.id', '=', sums.subject)
      .where((eb) => {
        const { recipient, sent } = refs(eb);
        return allOf(condition(recipient), wasEnrolled(groupId, recipient, sent));
      })
      .limit(literal(1));
    return anyOf(not(exists(otherGroups)), isTrue(scalar(found)));
  };
  return homeworkReads
    .selectFrom('reads.workSums as sums')
    .select((eb) => {
      const { sums } = refs(eb);
      const isOwed = allOf(
        compare(sums.openWork, '>', literal(0)),
        partHas(sums, (r) => allOf(is(r.progress, 'open'), r.expectsWork)),
      );
      return ['sums.subject as id', isOwed.as('isOwed')];
    })
    .where((eb) => {
      const { sums } = refs(eb);
      return allOf(
        sentToGroup(groupId, sums),
        is(sums.per, 'instance'),
        compare(assignedIn(sums), '>', literal(0)),
        partHas(sums, (r) => isNot(r.progress, 'canceled')),
      );
    });
}

/** All the work in a row of running sums. */
export function assignedIn(sums: RowRef<HomeworkTables['reads.workSums']>): SqlValue<number> {
  return plus(sums.completed, sums.openWork, sums.openPlain);
}

/** `isWorkOf` at one look-up, where the recipient's instance is known to have been sent to the group. */
export function wasEnrolled(groupId: Operand<string>, r: RecipientRef, i: InstanceRef): Condition {
  const covered = homeworkReads
    .selectFrom('reads.enrolments as enrolment')
    .select((eb) => covers(refs(eb).enrolment, i).as('covered'))
    .where('enrolment.groupId', '=', groupId)
    .where('enrolment.personId', '=', r.personId);
  return isTrue(scalar(covered));
}
