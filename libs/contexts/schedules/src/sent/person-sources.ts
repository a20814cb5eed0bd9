import { groupWork, isActiveWork, isHeldRecipient, type RecipientRef } from '@chalkpost/homework';
import {
  allOf,
  among,
  arrayOf,
  exists,
  inScope,
  is,
  isTrue,
  literal,
  not,
  refs,
  scalar,
  when,
  type Condition,
} from '@chalkpost/projections';
import type { Expression } from 'kysely';
import { schedulesReads } from '../read-schema';
import { neverLeaves, sendingsOf, unsentNaming, type ByState, type Narrowing } from './narrowing';

/** By their own due times and statuses. */
export function workOfPerson(personId: string, narrowing: Narrowing): ByState {
  const { access, groupId, hasTitle, now } = narrowing;
  const those = (test: (r: RecipientRef) => Condition) =>
    schedulesReads
      .selectFrom('reads.recipients as r')
      .select(['r.instanceId', 'r.dueDate', neverLeaves])
      .where('r.personId', '=', personId)
      .where((eb) => {
        const { r } = refs(eb);
        const isInPart = when(groupId, (id) => isInPartOf(id, personId, r.instanceId));
        return allOf(inScope(access, r), test(r), isInPart, hasTitle?.(r.instanceId));
      });
  return {
    held: [those(isHeldRecipient).offset(literal(0))],
    open: [those((r) => allOf(isActiveWork(r, now), not(isHeldRecipient(r)))).offset(literal(0))],
    past: [
      those((r) => is(r.progress, 'submitted')),
      those((r) => is(r.progress, 'done')),
      those((r) => allOf(is(r.progress, 'open'), not(isActiveWork(r, now)))),
    ],
    canceled: [
      those((r) => is(r.progress, 'canceled')),
      sendingsOf(narrowing, (s) =>
        allOf(is(s.stage, 'canceled'), among(s.instanceId, arrayOf(unsentNaming(personId)))),
      ).select(neverLeaves),
    ],
  };
}

/** `isWorkOf`, as a look-up for each row. As a join, it would have Postgres sort the person's whole history. */
function isInPartOf(groupId: string, personId: string, instanceId: Expression<string>): Condition {
  const enrolled = schedulesReads
    .selectFrom('reads.enrolments')
    .where('groupId', '=', groupId)
    .where('personId', '=', personId);
  const work = schedulesReads
    .selectFrom(groupWork.as('work'))
    .select(literal(true).as('found'))
    .where('work.groupId', '=', groupId)
    .where('work.personId', '=', personId)
    .where('work.instanceId', '=', instanceId);
  return allOf(exists(enrolled), isTrue(scalar(work)));
}
