import {
  allOf,
  caseWhen,
  compare,
  is,
  isNull,
  literal,
  when,
  type Argument,
  type Condition,
  type SqlValue,
} from '@chalkpost/projections';
import { isWorkOf, sizeOfPart } from '../groups/group-work';
import { audienceSize, countRecipientsOf } from '../instances/conditions';
import type { InstanceRef, RecipientRef } from '../read-schema';

/** `isHeld`, as SQL. */
export function isHeldRecipient(r: RecipientRef): Condition {
  return allOf(
    is(r.progress, 'open'),
    is(r.delivery, 'queued'),
    compare(r.heldFor, 'is not distinct from', r.dueDate),
  );
}

/** `isHeldUnsent`, as SQL. */
export function isHeldInstance(i: InstanceRef): Condition {
  return allOf(i.waiting, compare(i.heldFor, 'is not distinct from', i.dueDate));
}

/** For how many people the instance is held, or for how many of one group. */
export function heldCount(i: InstanceRef, groupId?: Argument<string>): SqlValue<number> {
  return caseWhen(isNull(i.heldFor))
    .then(literal(0))
    .when(isHeldInstance(i))
    .then(groupId ? sizeOfPart(groupId, i) : audienceSize(i))
    .else(
      countRecipientsOf(i.id, (r) =>
        allOf(
          isHeldRecipient(r),
          when(groupId, (id) => isWorkOf(id, r)),
        ),
      ),
    )
    .end();
}
