import { englishLocale } from '@chalkpost/ui';

// A date here is `2027-03-15`, already in the teacher's zone. The server does these sums with Luxon, which is
// too large to send to a browser for so few of them.

const dayLength = 86_400_000;

export function addDays(date: string, days: number): string {
  return new Date(startOf(date).getTime() + days * dayLength).toISOString().slice(0, 10);
}

export function daysBetween(from: string, to: string): number {
  return (startOf(to).getTime() - startOf(from).getTime()) / dayLength;
}

/** From 1 for Monday to 7 for Sunday. */
export function weekdayOf(date: string): number {
  return startOf(date).getUTCDay() || 7;
}

export function mondayOf(date: string): string {
  return addDays(date, 1 - weekdayOf(date));
}

/** Such as "Mon, Mar 15, 2027". */
export function describeDay(date: string, { year = true } = {}): string {
  return formatDate(date, {
    weekday: 'short',
    month: 'short',
    day: 'numeric',
    year: year ? 'numeric' : undefined,
  });
}

export function formatDate(date: string, style: Intl.DateTimeFormatOptions): string {
  return startOf(date).toLocaleDateString(englishLocale(), { ...style, timeZone: 'UTC' });
}

/** In UTC, where every day is as long as the next. */
function startOf(date: string) {
  return new Date(`${date}T00:00Z`);
}
