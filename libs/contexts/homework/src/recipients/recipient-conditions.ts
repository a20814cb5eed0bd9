import type { Delivery } from '@chalkpost/contract';
import {
  allOf,
  anyOf,
  caseWhen,
  coalesce,
  compare,
  is,
  isNot,
  isNotNull,
  literal,
  not,
  timeAt,
  type Condition,
  type SqlValue,
  type TimeArgument,
} from '@chalkpost/projections';
import type { RecipientRef } from '../read-schema';
import { MISSED_AFTER } from './status.rules';

/** Whether an open recipient is neither `missed` nor, with nothing to hand in, past the due time. */
export function notYetOver(r: RecipientRef, now: TimeArgument): Condition {
  return anyOf(
    isNot(r.delivery, 'sent'),
    compare(r.dueDate, '>=', timeAt(now)),
    allOf(r.expectsWork, compare(r.dueDate, '>', timeAt(now, -MISSED_AFTER))),
  );
}

/** `isActive`, as SQL. */
export function isActiveWork(r: RecipientRef, now: TimeArgument): Condition {
  return allOf(is(r.progress, 'open'), notYetOver(r, now));
}

/** Whether a recipient is open, and neither `isDone` nor `isOverdue`. */
export function notYetDue(r: RecipientRef, now: TimeArgument): Condition {
  return allOf(
    is(r.progress, 'open'),
    anyOf(isNot(r.delivery, 'sent'), compare(r.dueDate, '>=', timeAt(now))),
  );
}

/** Whether a recipient's status is `submitted` or `done`. */
export function isDone(r: RecipientRef, now: TimeArgument): Condition {
  return anyOf(
    is(r.progress, 'submitted', 'done'),
    allOf(is(r.progress, 'open'), not(r.expectsWork), not(notYetOver(r, now))),
  );
}

/** Whether a recipient's status is `overdue` or `missed`. */
export function isOverdue(r: RecipientRef, now: TimeArgument): Condition {
  return allOf(
    is(r.progress, 'open'),
    is(r.delivery, 'sent'),
    r.expectsWork,
    compare(r.dueDate, '<', timeAt(now)),
  );
}

/** `isUndelivered`, as SQL. */
export function homeworkFailed(r: RecipientRef): Condition {
  return allOf(is(r.progress, 'open'), isNot(r.delivery, 'queued', 'sent'));
}

/** `lacksFeedback`, as SQL. */
export function feedbackFailed(r: RecipientRef): Condition {
  return allOf(isNotNull(r.feedbackFault), isNot(r.progress, 'canceled'));
}

/** `settledDelivery`, as SQL. */
export function settledDeliveryOf(r: RecipientRef): SqlValue<Delivery> {
  const awaitsLink = allOf(r.wantsLink, isNot(r.progress, 'canceled'));
  return caseWhen(allOf(is(r.delivery, 'queued'), isNot(r.progress, 'open'), not(awaitsLink)))
    .then(coalesce(r.formerDelivery, literal('withdrawn')))
    .else(r.delivery)
    .end();
}
