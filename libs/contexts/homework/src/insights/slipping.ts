import type { Sql } from '@chalkpost/database';
import {
  allOf,
  anyOf,
  coalesce,
  compare,
  countAll,
  countWhere,
  exists,
  is,
  isIn,
  isNot,
  latest,
  literal,
  not,
  page,
  plus,
  refs,
  timeAt,
  when,
  type Condition,
  type Page,
  type Paging,
  type RowRef,
} from '@chalkpost/projections';
import { isOnRoster, memberIdsOf, type PersonRef } from '@chalkpost/roster';
import { DAY, type Access } from '@chalkpost/rules';
import { sql, type Expression } from 'kysely';
import { homeworkReads } from '../read-schema';
import { findOwedWork, type InsightFilter } from './owed-work';

const RUN_OF_MISSES = 3;
const RECENT_PIECES = 4;
const LEAST_EARLIER_PIECES = 3;
const RISE_IN_POINTS = 40;
/** Someone who has had no homework for this long is not slipping now, however their last went. */
const STALE_AFTER = 28 * DAY;

export interface SlippingView {
  personId: string;
  fullName: string;
  reason: string;
}

/** A lapse is a piece of work that is late or missing. */
interface Lapses {
  run: number;
  recentLapses: number;
  earlierLapses: number;
  earlier: number;
}

export async function listSlipping(
  db: Sql,
  access: Access,
  filter: InsightFilter & Paging,
  now: number,
): Promise<Page<SlippingView>> {
  const { work, period, groupArchived } = await findOwedWork(db, access, filter, now);
  if (groupArchived) return { items: [], nextCursor: null };
  const current = homeworkReads
    .selectFrom(work.as('work'))
    .where((eb) => not(isOfArchivedGroups(eb.ref('work.instanceId'))));
  // Of pieces that were due at the same time, the best counts as the newest.
  const newestFirst = current.select((eb) => {
    const { outcome } = refs(eb).work;
    const place = eb.fn
      .agg<number>('row_number')
      .over((rows) =>
        rows
          .partitionBy('personId')
          .orderBy('dueDate', 'desc')
          .orderBy(is(outcome, 'missing'))
          .orderBy(is(outcome, 'late')),
      );
    return ['personId', 'dueDate', 'outcome', is(outcome, 'late', 'missing').as('lapse'), place.as('place')];
  });
  const records = homeworkReads
    .selectFrom(newestFirst.as('placed'))
    .select((eb) => {
      const { place, outcome, lapse } = refs(eb).placed;
      const isEarlier = compare(place, '>', RECENT_PIECES);
      const firstHandedIn = eb.fn.min('place').filterWhere(isNot(outcome, 'missing'));
      return [
        'personId',
        coalesce(plus(firstHandedIn, literal(-1)), countAll).as('run'),
        countWhere(allOf(lapse, not(isEarlier))).as('recentLapses'),
        countWhere(allOf(lapse, isEarlier)).as('earlierLapses'),
        countWhere(isEarlier).as('earlier'),
      ];
    })
    .groupBy('personId')
    .having((eb) => compare(latest(eb.ref('dueDate')), '>', timeAt(period.end - STALE_AFTER)));
  const query = homeworkReads
    .selectFrom(records.as('records'))
    .innerJoin('reads.people as p', 'p.id', 'records.personId')
    .selectAll('records')
    .select('p.fullName')
    .where((eb) => {
      const { p, records } = refs(eb);
      return allOf(
        isOnRoster(access, p),
        anyOf(compare(records.run, '>=', RUN_OF_MISSES), isWorseThanBefore(records)),
        when(filter.groupId, (id) => isIn(p.id, memberIdsOf(id))),
      );
    });
  const { items, nextCursor } = await page(db, query, [worstFirst, 'asc'], filter);
  return {
    items: items.map((row) => ({ personId: row.personId, fullName: row.fullName, reason: reasonFor(row) })),
    nextCursor,
  };
}

/** Nobody is chased for the homework of a class that is over. */
function isOfArchivedGroups(instanceId: Expression<string>): Condition {
  const addressed = homeworkReads
    .selectFrom('reads.instanceGroups as ig')
    .innerJoin('reads.groups as g', 'g.id', 'ig.groupId')
    .where('ig.instanceId', '=', instanceId);
  return allOf(
    exists(addressed.where('g.archivedAt', 'is not', null)),
    not(exists(addressed.where('g.archivedAt', 'is', null))),
  );
}

/** The two shares are cross-multiplied, so that the comparison is exact. */
function isWorseThanBefore({ recentLapses, earlierLapses, earlier }: RowRef<Lapses>): Condition {
  return allOf(
    compare(earlier, '>=', LEAST_EARLIER_PIECES),
    sql<boolean>`100 * (${recentLapses} * ${earlier} - ${earlierLapses} * ${RECENT_PIECES}) >= ${earlier} * ${RISE_IN_POINTS * RECENT_PIECES}`,
  );
}

function worstFirst({ records, p }: { records: RowRef<Lapses>; p: PersonRef }): Expression<string> {
  return sql`(to_char(999999 - ${records.run}, 'FM000000') || (${literal(RECENT_PIECES)} - ${records.recentLapses})::text || ${p.sortKey})`;
}

function reasonFor({ run, recentLapses, earlierLapses, earlier }: Lapses): string {
  if (run >= RUN_OF_MISSES) return `The last ${run} pieces of work are missing.`;
  const before = `${earlierLapses || 'none'} of the ${earlier} before`;
  return `${recentLapses} of the last ${RECENT_PIECES} pieces of work are late or missing, against ${before}.`;
}
