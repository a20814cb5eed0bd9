import type { WallTime } from '@chalkpost/ui';

export const endOfDay = '23:59';

export function isoWallTime({ date, time }: WallTime): string {
  return `${date}T${time}`;
}

/** The last minute is sent as the date alone, which to the server means the very end of that day. */
export function dueTime(due: WallTime): string {
  return due.time === endOfDay ? due.date : isoWallTime(due);
}
