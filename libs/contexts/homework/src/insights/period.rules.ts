import { addDays, daysFrom, formatDate, mondayOf, USUAL_INSIGHT_PERIOD } from '@chalkpost/contract';
import { dateAt, Invalid, readStart } from '@chalkpost/rules';

/** Enough for a year to be shown week by week. */
const MOST_POINTS = 54;

export interface PeriodChoice {
  weeks?: number;
  /** The first and the last day on which work was due. */
  from?: string;
  to?: string;
}

/** One point of the chart: `weeksPerPoint` whole weeks, less any days outside the period. */
export interface Point {
  monday: string;
  from: string;
  to: string;
  start: number;
}

export interface Period {
  start: number;
  /** The first instant after it, and never later than now. */
  end: number;
  weeksPerPoint: number;
  points: Point[];
}

/** Counted in calendar days, since a week in which the clocks change is not 7 times 24 hours long. */
export function periodOf(
  { weeks, from, to }: PeriodChoice,
  { timeZone, createdAt }: { timeZone: string; createdAt: Date },
  now: number,
): Period {
  if (weeks && (from ?? to)) throw new Invalid('Give weeks, or from and to, but not both');
  if (from && to && from > to)
    throw new Invalid(`from (${formatDate(from)}) must not be after to (${formatDate(to)})`);
  const startOf = (day: string): number => readStart(day, timeZone, 'from');
  const today = dateAt(now, timeZone);
  const opened = dateAt(Number(createdAt), timeZone);
  const last = to && to < today ? to : today;
  const asked = from ?? (to ? opened : addDays(mondayOf(today), -7 * ((weeks ?? USUAL_INSIGHT_PERIOD) - 1)));
  // The years before the account was opened would only make the chart coarser.
  const first = weeksBetween(asked, last) > MOST_POINTS && asked < opened ? opened : asked;
  const count = first > last ? 0 : weeksBetween(first, last);
  const weeksPerPoint = Math.max(1, Math.ceil(count / MOST_POINTS));
  const points = Array.from({ length: Math.ceil(count / weeksPerPoint) }, (_, index): Point => {
    const monday = addDays(mondayOf(first), 7 * weeksPerPoint * index);
    const sunday = addDays(monday, 7 * weeksPerPoint - 1);
    const day = monday < first ? first : monday;
    return { monday, from: day, to: sunday > last ? last : sunday, start: startOf(day) };
  });
  return { start: startOf(first), end: Math.min(now, startOf(addDays(last, 1))), weeksPerPoint, points };
}

function weeksBetween(first: string, last: string): number {
  return daysFrom(mondayOf(first), mondayOf(last)) / 7 + 1;
}
