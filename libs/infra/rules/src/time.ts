import { USUAL_SEND_TIME } from '@chalkpost/contract';
import { DateTime, IANAZone } from 'luxon';
import { Invalid } from './refusals';

export const DAY = 24 * 60 * 60 * 1000;

const DATE = /^2\d{3}-\d\d-\d\d$/;
const DATE_AND_TIME = /^2\d{3}-\d\d-\d\dT\d\d:\d\d(:\d\d(\.\d{1,9})?)?(Z|[+-](0\d|1[0-4])(:?[0-5]\d)?)?$/;

/** A due date alone means the end of that day. */
export function readDueTime(given: string, zone: string): number {
  return readTime(DATE.test(given) ? `${given}T23:59:59` : given, zone, 'dueDate');
}

/** A send date alone means 09:00. */
export function readSendTime(given: string, zone: string): number {
  return readTime(DATE.test(given) ? `${given}T${USUAL_SEND_TIME}` : given, zone, 'scheduledSendDate');
}

/** For looking back. A date alone means all of that day, and so its last instant. */
export function readMoment(given: string, zone: string, field: string): number {
  return readTime(DATE.test(given) ? `${given}T23:59:59.999` : given, zone, field);
}

/** A date alone means its first instant. */
export function readStart(given: string, zone: string, field: string): number {
  return readTime(DATE.test(given) ? `${given}T00:00` : given, zone, field);
}

function readTime(given: string, zone: string, field: string): number {
  const time = DATE_AND_TIME.test(given) ? DateTime.fromISO(given, { zone }) : undefined;
  if (time?.isValid) return time.toMillis();
  throw new Invalid(`${field} must be a real date such as 2027-03-15, 2027-03-15T16:00 or 2027-03-15T16:00Z`);
}

export function isTimeZone(name: string): boolean {
  return IANAZone.isValidZone(name);
}

export function inZone(time: number, zone: string): DateTime {
  return DateTime.fromMillis(time, { zone, locale: 'en' });
}

export function dateAt(time: number, zone: string): string {
  return inZone(time, zone).toFormat('yyyy-LL-dd');
}

export function toIso(time: number): string {
  return new Date(time).toISOString();
}

/** The limits of price plans count by calendar month in UTC, so that changing zone cannot open a new month. */
export function monthOf(time: number): { start: number; end: number } {
  const start = inZone(time, 'UTC').startOf('month');
  return { start: start.toMillis(), end: start.plus({ months: 1 }).toMillis() };
}

/** "2027-03". */
export function monthKey(time: number): string {
  return toIso(time).slice(0, 7);
}
