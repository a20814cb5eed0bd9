import type { SentScope } from '@chalkpost/contract';
import { instancesNaming } from '@chalkpost/homework';
import {
  allOf,
  inScope,
  isIn,
  not,
  refs,
  type Condition,
  type RowRef,
  type Subquery,
} from '@chalkpost/projections';
import type { Access } from '@chalkpost/rules';
import { sql, type SelectQueryBuilder } from 'kysely';
import { schedulesReads, type SchedulesTables } from '../read-schema';
import { WHOLE } from './recount';
import type { TitleTest } from './title-search';

export interface SentSubjects {
  groupId?: string;
  personId?: string;
}

export interface Narrowing extends SentSubjects {
  access: Access;
  now: number;
  state?: SentScope;
  hasTitle?: TitleTest;
}

export type Source = Subquery<{ instanceId: string; dueDate: Date; leavesAt: Date | null }>;

export type SendingRef = RowRef<SchedulesTables['reads.sendings']>;

/** A constant, so that Postgres drops whatever is asked about it, and is left with a plain range of due times. */
export const neverLeaves = sql<Date | null>`null::timestamptz`.as('leavesAt');

type SendingQuery = SelectQueryBuilder<
  SchedulesTables & { s: SchedulesTables['reads.sendings'] },
  's',
  { instanceId: string; dueDate: Date }
>;

export type ByState = Record<'held' | 'open' | 'past' | 'canceled', Source[]>;

export function sendingsOf(
  { access, groupId, hasTitle }: Narrowing,
  test: (s: SendingRef) => Condition,
): SendingQuery {
  return schedulesReads
    .selectFrom('reads.sendings as s')
    .select(['s.instanceId', 's.dueDate'])
    .where('s.groupId', '=', groupId ?? WHOLE)
    .where((eb) => allOf(inScope(access, refs(eb).s), test(refs(eb).s), hasTitle?.(eb.ref('s.titleId'))));
}

/** What was addressed to this person by name, and has not left or never did. */
export function unsentNaming(personId: string): Subquery<{ id: string }> {
  return schedulesReads
    .selectFrom('reads.instances as named')
    .select('named.id')
    .where((eb) => allOf(not(eb.ref('named.hasLeft')), isIn(eb.ref('named.id'), instancesNaming(personId))));
}
