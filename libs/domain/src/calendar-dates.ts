// These work on dates such as 2027-03-15, which have no zone. So no change of the clocks can move one.
import { DateTime } from 'luxon';
import { inZone } from './time';

function read(date: string): DateTime {
  return DateTime.fromISO(date, { zone: 'UTC' });
}

function write(date: DateTime): string {
  return date.toFormat('yyyy-LL-dd');
}

export function isDate(given: string): boolean {
  return /^2\d{3}-\d\d-\d\d$/.test(given) && read(given).isValid;
}

export function dateAt(time: number, zone: string): string {
  return write(inZone(time, zone));
}

export function addDays(date: string, days: number): string {
  return write(read(date).plus({ days }));
}

export function daysFrom(start: string, end: string): number {
  return read(end).diff(read(start), 'days').days;
}

/** From 1 for Monday to 7 for Sunday. */
export function weekdayOf(date: string): number {
  return read(date).weekday;
}

export function mondayOf(date: string): string {
  return write(read(date).startOf('week'));
}
