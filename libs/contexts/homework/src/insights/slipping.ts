import type { Sql } from '@chalkpost/database';
import { page, when, type Page, type Paging } from '@chalkpost/projections';
import { DAY, toIso, type Access } from '@chalkpost/rules';
import { sql } from 'kysely';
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
interface Row extends Omit<SlippingView, 'reason'> {
  run: number;
  recentLapses: number;
  earlierLapses: number;
  earlier: number;
}

const WORST_FIRST = `(to_char(999999 - run, 'FM000000') || (${RECENT_PIECES} - recent_lapses)::text || p.sort_key)`;

export async function listSlipping(
  db: Sql,
  access: Access,
  filter: InsightFilter & Paging,
  now: number,
): Promise<Page<SlippingView>> {
  const { work } = await findOwedWork(db, access, filter, now);
  // Of pieces that were due at the same time, the best counts as the newest.
  const newestFirst = sql`
    select person_id, due_date, outcome, outcome in ('late', 'missing') as lapse,
      row_number() over (partition by person_id order by due_date desc, outcome = 'missing', outcome = 'late') as place
    from (${work}) work`;
  const records = sql`
    select person_id,
      coalesce(min(place) filter (where outcome <> 'missing') - 1, count(*)) as run,
      count(*) filter (where lapse and place <= ${RECENT_PIECES}) as recent_lapses,
      count(*) filter (where lapse and place > ${RECENT_PIECES}) as earlier_lapses,
      count(*) filter (where place > ${RECENT_PIECES}) as earlier
    from (${newestFirst}) placed group by person_id having max(due_date) > ${toIso(now - STALE_AFTER)}`;
  // The two shares are cross-multiplied, so that the comparison is exact.
  const worseThanBefore = sql`earlier >= ${LEAST_EARLIER_PIECES}
    and 100 * (recent_lapses * earlier - earlier_lapses * ${RECENT_PIECES}) >= earlier * ${RISE_IN_POINTS * RECENT_PIECES}`;
  const select = sql<Row>`
    select records.*, p.full_name, ${sql.raw(WORST_FIRST)} as sort_key
    from (${records}) records join reads.people p on p.id = person_id
    where p.teacher = ${access.workspace} and p.deleted_at is null and (run >= ${RUN_OF_MISSES} or (${worseThanBefore}))
      ${when(filter.groupId, (id) => sql`p.id in (select person_id from reads.memberships where group_id = ${id})`)}`;
  const { items, nextCursor } = await page(db, select, [WORST_FIRST, 'asc'], filter);
  return {
    items: items.map((row) => ({ personId: row.personId, fullName: row.fullName, reason: reasonFor(row) })),
    nextCursor,
  };
}

function reasonFor({ run, recentLapses, earlierLapses, earlier }: Row): string {
  if (run >= RUN_OF_MISSES) return `The last ${run} pieces of work are missing.`;
  const before = `${earlierLapses || 'none'} of the ${earlier} before`;
  return `${recentLapses} of the last ${RECENT_PIECES} pieces of work are late or missing, against ${before}.`;
}
