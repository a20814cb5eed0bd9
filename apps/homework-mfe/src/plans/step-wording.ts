import type { RunStep } from '@chalkpost/api-client';
import { counted, formatDay, stepDueDate } from '@chalkpost/contract';
import type { Timing } from './plan-text';

const waits = 'When the one before is handed in';

/** For a step of a plan, which has no dates. */
export function describeTiming({ daysAfterStart: days, waitsForHandIn, dueAfterDays }: Timing): string {
  const after = days === 0 ? 'on the start date' : `${counted(days, 'day')} after the start`;
  return `${waitsForHandIn ? waits : `Week ${Math.floor(days / 7) + 1}, ${after}`} · ${timeToDo(dueAfterDays)}`;
}

export function describeDates({
  sendDate,
  dueAfterDays,
}: Pick<RunStep, 'sendDate' | 'dueAfterDays'>): string {
  if (!sendDate) return `${waits} · ${timeToDo(dueAfterDays)}`;
  return `${formatDay(sendDate)} · Due ${formatDay(stepDueDate(sendDate, dueAfterDays), { year: false })}`;
}

function timeToDo(days: number) {
  return days === 0 ? 'Due the same day' : `${counted(days, 'day')} to do it`;
}
