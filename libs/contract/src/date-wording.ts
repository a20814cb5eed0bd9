// The one place that writes dates for people: the day first, the month as a word, and the 24-hour clock. The words
// are not left to Intl, whose wording differs between browsers and Node ("Sep" or "Sept").

import { weekdayOf } from './calendar-dates';
import { wallTime, type WallTime } from './wall-time';
import { zoneName } from './zone-names';

/** The API numbers them from 1. */
export const weekdayNames = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];

const monthNames =
  'January February March April May June July August September October November December'.split(' ');

/** "15 Mar 2027", from `2027-03-15`. */
export function formatDate(date: string, { year = true } = {}): string {
  return `${dayNumber(date)} ${monthName(date).slice(0, 3)}${year ? ` ${date.slice(0, 4)}` : ''}`;
}

/** "Mon 15 Mar 2027". */
export function formatDay(date: string, options?: { year?: boolean }): string {
  return `${weekdayName(date).slice(0, 3)} ${formatDate(date, options)}`;
}

/** "March 2027", from `2027-03` or any day of it. */
export function formatMonth(date: string): string {
  return `${monthName(date)} ${date.slice(0, 4)}`;
}

/** "15 – 21 Mar 2027" or "29 Mar – 4 Apr 2027": what both ends share is written once. */
export function formatRange(from: string, to: string): string {
  if (from === to) return formatDate(to);
  const share = (length: number): boolean => from.slice(0, length) === to.slice(0, length);
  return `${share(7) ? dayNumber(from) : formatDate(from, { year: !share(4) })} – ${formatDate(to)}`;
}

/** "15 Mar 2027, 16:00". */
export function formatWallTime({ date, time }: WallTime): string {
  return `${formatDate(date)}, ${time}`;
}

/** "15 Mar 2027, 16:00 (Asia/Taipei)", for a teacher who reads it where nothing else names the zone. */
export function formatZonedTime(moment: number, zone: string): string {
  return `${formatWallTime(wallTime(moment, zone))} (${zoneName(zone)})`;
}

/**
 * "Monday, 15 March 2027 at 16:00 (Asia/Taipei)": the same form spelled out, for students and guardians. It must not
 * change, since our quote in a reply to earlier mail is found by writing that mail again.
 */
export function describeTime(moment: number, zone: string): string {
  const { date, time } = wallTime(moment, zone);
  return `${weekdayName(date)}, ${dayNumber(date)} ${formatMonth(date)} at ${time} (${zoneName(zone)})`;
}

function dayNumber(date: string): number {
  return Number(date.slice(8, 10));
}

function monthName(date: string): string {
  return monthNames[Number(date.slice(5, 7)) - 1] ?? '';
}

function weekdayName(date: string): string {
  return weekdayNames[weekdayOf(date) - 1] ?? '';
}
