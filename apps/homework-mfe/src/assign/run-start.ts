import { addDays, LAST_DATE, USUAL_SEND_TIME } from '@chalkpost/contract';
import type { WallTime } from '@chalkpost/ui';

export function defaultStart(now: WallTime): WallTime {
  return { date: addDays(now.date, 1), time: USUAL_SEND_TIME };
}

/** A time that has passed today is no problem: what was scheduled for it is sent at once. */
export function startProblem({ date, time }: WallTime, now: WallTime): { message: string } | undefined {
  if (!date || date > LAST_DATE) return { message: 'Please select a start date' };
  if (date < now.date) return { message: 'This day has already passed' };
  return time ? undefined : { message: 'Please select a start time' };
}
