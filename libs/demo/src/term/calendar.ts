import { inZone, isTimeZone } from '@chalkpost/rules';
import type { DateTime } from 'luxon';

export const WEEKS = 10;

const RISING = 8;
const BEDTIME = 22;

/** A TZ that names no zone leaves Node without one. */
export function machineZone(): string {
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  return isTimeZone(timeZone) ? timeZone : 'UTC';
}

/** The term's times, by days from today: -1 is yesterday. */
export class Calendar {
  readonly start: number;
  private readonly present: DateTime;

  constructor(
    now: number,
    readonly zone: string,
  ) {
    this.present = inZone(now, zone);
    this.start = this.time(-7 * WEEKS, 10);
  }

  /** `hours` are on the wall clock, so 16.5 is 16:30 on any day. */
  time(day: number, hours: number): number {
    const minute = Math.floor((hours % 1) * 60);
    return this.present
      .plus({ days: day })
      .set({ hour: Math.floor(hours), minute, second: 0, millisecond: 0 })
      .toMillis();
  }

  date(day: number): string {
    return this.present.plus({ days: day }).toFormat('yyyy-MM-dd');
  }

  /** A round hour that is at least two hours and less than a day away. */
  soon(): string {
    return this.present.hour < 18 ? `${this.date(0)}T20:00` : `${this.date(1)}T16:00`;
  }

  /** Nights do not count, so a demo that starts at 03:00 has its newest hand-ins on the evening before. */
  wakingHoursAgo(hours: number): number {
    const { hour, minute } = this.present;
    const awakeToday = Math.min(Math.max(hour + minute / 60, RISING), BEDTIME) - RISING;
    const day = Math.floor((awakeToday - hours) / (BEDTIME - RISING));
    return this.time(day, RISING + awakeToday - hours - day * (BEDTIME - RISING));
  }

  weekOf(time: number): number {
    return Math.min(
      WEEKS,
      1 + Math.floor(inZone(time, this.zone).diff(inZone(this.start, this.zone)).as('weeks')),
    );
  }
}
