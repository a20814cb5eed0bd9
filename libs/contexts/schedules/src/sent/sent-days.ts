import { getProfile } from '@chalkpost/accounts';
import { addDays, daysFrom, mondayOf, MOST_CALENDAR_DAYS } from '@chalkpost/contract';
import type { Sql } from '@chalkpost/database';
import { findRows } from '@chalkpost/projections';
import { dateAt, Invalid, readStart, toIso, type Access } from '@chalkpost/rules';
import { sql } from 'kysely';
import { findSources, readPeriod, type SentFilter } from './sent-filter';
import { findSendings, type SendingView } from './sent-view';

export const calendarEntryKinds = ['due', 'leaves'] as const;
export type CalendarEntryKind = (typeof calendarEntryKinds)[number];

export interface SentDayView {
  date: string;
  count: number;
  entries: { kind: CalendarEntryKind; sending: SendingView }[];
}

export interface SentDaysFilter extends SentFilter {
  from?: string;
  to?: string;
  perDay: number;
}

interface Entry {
  day: number;
  count: number;
  kind: CalendarEntryKind;
  instanceId: string;
}

/** Each day counts what `listSent` lists for that day alone. */
export async function listSentDays(
  db: Sql,
  access: Access,
  filter: SentDaysFilter,
  now: number,
): Promise<{ items: SentDayView[] }> {
  const { timeZone } = await getProfile(db, access);
  const { from = mondayOf(dateAt(now, timeZone)), to = addDays(from, 6) } = filter;
  const period = readPeriod({ from, to }, timeZone);
  const length = daysFrom(from, to) + 1;
  if (length > MOST_CALENDAR_DAYS) throw new Invalid(`Ask for at most ${MOST_CALENDAR_DAYS} days at once`);
  const dates = Array.from({ length }, (_, day) => addDays(from, day));
  // The days' bounds are passed in, since the database may know other zones than the rules do.
  const bounds = [...dates.map((date) => readStart(date, timeZone, 'from')), (period.end ?? 0) + 1].map(
    toIso,
  );
  const sources = await findSources(db, access, filter, period, now);
  const entries = await findRows(
    db,
    sql<Entry>`
      select day, count, case when leaves then 'leaves' else 'due' end as kind, instance_id from (
        select day, leaves, instance_id, count(*) over (partition by day),
          row_number() over (partition by day order by leaves, time, instance_id) as rank
        from (
            select distinct *, width_bucket(due_date, ${bounds}::timestamptz[]) as due_day,
              width_bucket(leaves_at, ${bounds}::timestamptz[]) as leaving_day
            from (${sql.join(sources, sql` union all `)}) found
          ) placed,
          lateral (values (false, due_day, due_date), (true, nullif(leaving_day, due_day), leaves_at)) entry (leaves, day, time)
        where day between 1 and ${length}
      ) ranked where rank <= ${filter.perDay} order by rank`,
  );
  const ids = entries.map(({ instanceId }) => instanceId);
  const sendings = await findSendings(db, access, ids, filter, now);
  const items = dates.map((date, index) => {
    const own = entries.filter(({ day }) => day === index + 1);
    const shown = own.flatMap(({ kind, instanceId }) => {
      const sending = sendings.get(instanceId);
      return sending ? { kind, sending } : [];
    });
    return { date, count: own[0]?.count ?? 0, entries: shown };
  });
  return { items };
}
