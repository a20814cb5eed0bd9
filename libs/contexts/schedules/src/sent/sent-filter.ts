import { formatDate, type SentScope } from '@chalkpost/contract';
import type { Sql } from '@chalkpost/database';
import { allOf, anyOf, compare, refs, timeAt, when, type Condition } from '@chalkpost/projections';
import { requireOwn } from '@chalkpost/roster';
import { Invalid, readMoment, readStart, type Access } from '@chalkpost/rules';
import type { Expression } from 'kysely';
import { schedulesReads } from '../read-schema';
import type { SentSubjects, Source } from './narrowing';
import { sourcesOf } from './sent-sources';
import { prepareTitleTest } from './title-search';

export interface SentFilter extends SentSubjects {
  state?: SentScope;
  search?: string;
}

export interface Period {
  start?: number;
  end?: number;
}

/** Both days count whole. */
export function readPeriod({ from, to }: { from?: string; to?: string }, zone: string): Period {
  if (from && to && to < from)
    throw new Invalid(`The last day, ${formatDate(to)}, is before the first, ${formatDate(from)}`);
  return {
    start: from ? readStart(from, zone, 'from') : undefined,
    end: to ? readMoment(to, zone, 'to') : undefined,
  };
}

/** What matches the filter, and is due in the period or is still to leave in it. */
export async function findSources(
  db: Sql,
  access: Access,
  { groupId, personId, state, search }: SentFilter,
  { start, end }: Period,
  now: number,
): Promise<Source[]> {
  await requireOwn(db, access, { groupId, personId });
  const hasTitle = search ? await prepareTitleTest(db, access, search) : undefined;
  const hasStarted = (time: Expression<Date | null>): Expression<boolean> =>
    allOf(when(start, (first) => compare(time, '>=', timeAt(first))));
  const isBy = (time: Expression<Date | null>, last: number): Condition => compare(time, '<=', timeAt(last));
  return sourcesOf({ access, now, groupId, personId, state, hasTitle }).map((source) =>
    schedulesReads
      .selectFrom(source.as('source'))
      .selectAll('source')
      .where((eb) => {
        const { dueDate, leavesAt } = refs(eb).source;
        // Homework leaves before it is due, so the first bound holds either way.
        return allOf(
          hasStarted(dueDate),
          when(end, (last) => anyOf(isBy(dueDate, last), allOf(isBy(leavesAt, last), hasStarted(leavesAt)))),
        );
      }),
  );
}
