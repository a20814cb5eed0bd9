import { isDailyName, isDamagedName } from './daily-files';

/** One of this installation's backups in the folder of daily backups. */
export interface Held {
  name: string;
  /** The day on which it was taken, in UTC, by the clock at that time. */
  day: string;
  /** Zero for those from before they were numbered. */
  sequence: number;
}

/** The one that was made last, leaving aside any that a wrong clock has dated after today. */
export function newestDaily(held: Held[], today: string): Held | undefined {
  return dailiesUpTo(held, today)[0];
}

/**
 * Keeps the newest `keep` daily backups. Those that are damaged or dated in the future do not count towards
 * `keep`, and are pruned once `keep` intact ones are newer. So a clock that is behind, to which all look
 * dated in the future, prunes nothing.
 */
export function toPrune(held: Held[], today: string, keep: number): Held[] {
  const oldestKept = dailiesUpTo(held, today)[keep - 1];
  const aged = oldestKept ? held.filter((each) => newestFirst(oldestKept, each) < 0) : [];
  const damaged = held.filter(({ name }) => isDamagedName(name)).sort(newestFirst);
  return [...new Set([...aged, ...damaged.slice(keep)])].filter(
    ({ name }) => isDailyName(name) || isDamagedName(name),
  );
}

function dailiesUpTo(held: Held[], today: string): Held[] {
  return held.filter(({ name, day }) => isDailyName(name) && day <= today).sort(newestFirst);
}

function newestFirst(one: Held, other: Held): number {
  return (
    other.sequence - one.sequence || other.day.localeCompare(one.day) || other.name.localeCompare(one.name)
  );
}
