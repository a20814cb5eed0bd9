import { DateTime } from 'luxon';

/** A spreadsheet knows no zones, so a time is what a clock on the wall showed: `2027-03-08 23:59`. */
export interface WallTime {
  wallTime: string;
}

export type Cell = string | number | WallTime | null | undefined;

export type Rows = readonly (readonly Cell[])[];

/** Seconds are cut off, since Excel would round 23:59:59.9 into the next day. */
export function wallTime(at: number | Date, zone: string): WallTime {
  return { wallTime: DateTime.fromMillis(Number(at), { zone, locale: 'en' }).toFormat('yyyy-MM-dd HH:mm') };
}
