import {
  allOf,
  compare,
  inScope,
  is,
  isNot,
  refs,
  timeAt,
  unionAll,
  type Argument,
  type Condition,
  type Subquery,
  type TimeArgument,
} from '@chalkpost/projections';
import type { Access } from '@chalkpost/rules';
import { homeworkReads, type RecipientRef } from '../read-schema';
import { isOverdue, notYetOver } from './recipient-conditions';
import { MISSED_AFTER } from './status.rules';

export const owings = ['owed', 'overdue'] as const;
export type Owing = (typeof owings)[number];

export interface CurrentWork {
  instanceId: string;
  personId: string;
  active: boolean;
  /** Active, with something to hand in. */
  owed: boolean;
  overdue: boolean;
}

/** `isActiveWork` in two parts that each fit an index, so that years of missed work are never read. */
export function activeWork(access: Argument<Access>, now: TimeArgument): Subquery<CurrentWork> {
  const recent = (r: RecipientRef): Condition =>
    allOf(is(r.delivery, 'sent'), compare(r.dueDate, '>', timeAt(now, -MISSED_AFTER)), notYetOver(r, now));
  return unionAll<CurrentWork>(
    workWhere(access, now, (r) => allOf(is(r.progress, 'open'), recent(r))),
    workWhere(access, now, (r) => allOf(is(r.progress, 'open'), isNot(r.delivery, 'sent'))),
  );
}

/** Active work, and handed-in work that awaits review. */
export function currentWork(access: Argument<Access>, now: TimeArgument): Subquery<CurrentWork> {
  return unionAll<CurrentWork>(
    activeWork(access, now),
    workWhere(access, now, (r) => is(r.progress, 'submitted')),
  );
}

function workWhere(
  access: Argument<Access>,
  now: TimeArgument,
  condition: (r: RecipientRef) => Condition,
): Subquery<CurrentWork> {
  return homeworkReads
    .selectFrom('reads.recipients as piece')
    .select(['piece.instanceId', 'piece.personId'])
    .select((eb) => {
      const { piece } = refs(eb);
      const active = is(piece.progress, 'open');
      return [
        active.as('active'),
        allOf(active, piece.expectsWork).as('owed'),
        isOverdue(piece, now).as('overdue'),
      ];
    })
    .where((eb) => allOf(inScope(access, refs(eb).piece), condition(refs(eb).piece)));
}
