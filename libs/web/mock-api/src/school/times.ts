import { DateTime } from 'luxon';
import type { School } from './school';

export function fromNow(days = 0): string {
  return new Date(Date.now() + days * 86_400_000).toISOString();
}

export function today({ teacher }: School): DateTime {
  return DateTime.now().setZone(teacher.timeZone).startOf('day');
}

export function dateIn(school: School, days: number): string {
  return today(school).plus({ days }).toFormat('yyyy-MM-dd');
}

/** Reads a time as the API does: in the teacher's zone, where a date alone means the end of that day. */
export function instant({ teacher }: School, given: string): string {
  const time = DateTime.fromISO(given, { zone: teacher.timeZone });
  return (given.includes('T') ? time : time.endOf('day')).toJSDate().toISOString();
}
