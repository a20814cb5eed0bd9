import {
  countRows,
  countAll,
  latest,
  refs,
  scalar,
  type Argument,
  type Operand,
  type SqlValue,
  type Subquery,
  type TimeArgument,
} from '@chalkpost/projections';
import type { Access } from '@chalkpost/rules';
import { homeworkReads } from '../read-schema';
import { activeWork, type Owing } from '../recipients/current-work';

export interface PersonFigures {
  owedCount: number;
  overdueCount: number;
  lastHandInAt: Date | null;
}

export interface Moment {
  access: Argument<Access>;
  now: TimeArgument;
}

export function countOwedBy(
  personId: Operand<string>,
  owing: Owing,
  { access, now }: Moment,
): SqlValue<number> {
  return countRows(
    homeworkReads
      .selectFrom(activeWork(access, now).as('work'))
      .where('work.personId', '=', personId)
      .where((eb) => refs(eb).work[owing]),
  );
}

/** For filtering and sorting, which need everybody's count. Someone who has no such work has no row. */
export function everyoneOwing(
  owing: Owing,
  { access, now }: Moment,
): Subquery<{ personId: string; count: number }> {
  return homeworkReads
    .selectFrom(activeWork(access, now).as('work'))
    .select(['work.personId', countAll.as('count')])
    .where((eb) => refs(eb).work[owing])
    .groupBy('work.personId');
}

export function lastHandInOf(personId: Operand<string>): SqlValue<Date | null> {
  return scalar(
    homeworkReads
      .selectFrom('reads.submissions as handIn')
      .select((eb) => latest(eb.ref('handIn.submittedAt')).as('at'))
      .where('handIn.personId', '=', personId),
  );
}
