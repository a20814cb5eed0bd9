import type { WallTime } from '@chalkpost/ui';
import { addDays } from '../dates/calendar';
import { morning } from '../dates/wall-times';

/** The server's limit on every span of days in a plan or a repeat. */
export const mostDays = 366;

export const defaultDaysToDo = 7;

export const lastDate = '2999-12-31';

export function defaultStart(now: WallTime): WallTime {
  return { date: addDays(now.date, 1), time: morning };
}

/** A time that has passed today is no problem: what was to leave then leaves at once. */
export function startProblem({ date, time }: WallTime, now: WallTime): { message: string } | undefined {
  if (!date || date > lastDate) return { message: 'Please select a start date' };
  if (date < now.date) return { message: 'This day has already passed' };
  return time ? undefined : { message: 'Please select a start time' };
}
