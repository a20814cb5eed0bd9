import { englishLocale, type WallTime } from '@chalkpost/ui';

export type { WallTime };

/** Calendar days. The sum is made in UTC, where every day is as long as the next. */
export function addDays(date: string, days: number): string {
  const moment = new Date(`${date}T00:00Z`);
  moment.setUTCDate(moment.getUTCDate() + days);
  return moment.toISOString().slice(0, 10);
}

export function isoWallTime({ date, time }: WallTime): string {
  return `${date}T${time}`;
}

export function describeWallTime({ date, time }: WallTime): string {
  const day = new Date(`${date}T00:00Z`).toLocaleDateString('en', { timeZone: 'UTC', dateStyle: 'medium' });
  return `${day} at ${time}`;
}

/** Such as "Mon, Mar 15, 2027". */
export function describeDay(date: string, { year = true } = {}): string {
  return new Date(`${date}T00:00Z`).toLocaleDateString(englishLocale(), {
    timeZone: 'UTC',
    weekday: 'short',
    month: 'short',
    day: 'numeric',
    year: year ? 'numeric' : undefined,
  });
}

/** From 1 for Monday to 7 for Sunday. */
export function weekdayOf(date: string): number {
  return new Date(`${date}T00:00Z`).getUTCDay() || 7;
}

export function mondayOf(date: string): string {
  return addDays(date, 1 - weekdayOf(date));
}

export const morning = '09:00';
export const endOfDay = '23:59';

/** The last minute is sent as the date alone, which to the server means the very end of that day. */
export function dueTime(due: WallTime): string {
  return due.time === endOfDay ? due.date : isoWallTime(due);
}

export function daysBetween(from: string, to: string): number {
  return (Date.parse(`${to}T00:00Z`) - Date.parse(`${from}T00:00Z`)) / 86_400_000;
}
