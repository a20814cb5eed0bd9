// These work on dates such as 2027-03-15, which have no zone. So no change of the clocks can move one, and they need
// no date library, which would be too large for a first screen.

const DAY_LENGTH = 86_400_000;

export const FIRST_DATE = '2000-01-01';
export const LAST_DATE = '2999-12-31';

/** A real day from 2000 to 2999. A date field passes through other years while it is typed. */
export function isDate(given: string): boolean {
  return /^2\d{3}-\d\d-\d\d$/.test(given) && startOf(given).getUTCDate() === Number(given.slice(-2));
}

export function addDays(date: string, days: number): string {
  return new Date(startOf(date).getTime() + days * DAY_LENGTH).toISOString().slice(0, 10);
}

export function daysFrom(start: string, end: string): number {
  return (startOf(end).getTime() - startOf(start).getTime()) / DAY_LENGTH;
}

/** From 1 for Monday to 7 for Sunday. */
export function weekdayOf(date: string): number {
  return startOf(date).getUTCDay() || 7;
}

export function mondayOf(date: string): string {
  return addDays(date, 1 - weekdayOf(date));
}

/** In UTC, where every day is as long as the next. */
function startOf(date: string): Date {
  return new Date(`${date}T00:00Z`);
}
