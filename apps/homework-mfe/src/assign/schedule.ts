import type { NewInstance } from '@chalkpost/api-client';
import { addDays, dueTime, endOfDay, isoWallTime, type WallTime } from './wall-clock';

export const timings = { now: 'Send Now', tomorrow: 'Tomorrow', scheduled: 'Schedule' };

export const reminderChoices = [
  [1, 'Every day'],
  [2, 'Every 2 days'],
  [3, 'Every 3 days'],
  [7, 'Every week'],
  [0, 'Disabled'],
] as const;

export interface Schedule {
  timing: keyof typeof timings;
  tomorrow: WallTime;
  chosen: WallTime;
  due: WallTime;
  reminderDays: (typeof reminderChoices)[number][0];
}

export interface ScheduleProblems {
  sendDate?: { message: string };
  dueDate?: { message: string };
}

const morning = '09:00';

/** "Tomorrow" is fixed here, so that a retry sends the very same request. */
export function defaultSchedule(now: WallTime, { quick }: { quick: boolean }): Schedule {
  return {
    timing: 'now',
    tomorrow: { date: addDays(now.date, 1), time: quick ? morning : now.time },
    chosen: { date: '', time: morning },
    due: { date: addDays(now.date, 7), time: endOfDay },
    reminderDays: 3,
  };
}

/** Nothing when the mail is to leave at once. */
export function sendTime({ timing, tomorrow, chosen }: Schedule): WallTime | undefined {
  return { now: undefined, tomorrow, scheduled: chosen }[timing];
}

export function scheduleProblems(schedule: Schedule, now: WallTime): ScheduleProblems {
  return dateProblems(sendTime(schedule) ?? now, schedule.due, now);
}

export function dateProblems(send: WallTime, due: WallTime, now: WallTime): ScheduleProblems {
  if (!send.date) return { sendDate: { message: 'Please select a send date' } };
  if (!send.time) return { sendDate: { message: 'Please select a send time' } };
  if (isoWallTime(send) < isoWallTime(now)) return { sendDate: { message: 'This time has already passed' } };
  if (!due.date) return { dueDate: { message: 'Please select a due date' } };
  if (!due.time) return { dueDate: { message: 'Please select a due time' } };
  if (isoWallTime(due) <= isoWallTime(send))
    return { dueDate: { message: 'It cannot be due before it is sent' } };
  return {};
}

export function scheduleRequest(schedule: Schedule): NewInstance {
  const { due, reminderDays } = schedule;
  const send = sendTime(schedule);
  return {
    dueDate: dueTime(due),
    remindersEnabled: reminderDays !== 0,
    ...(reminderDays !== 0 && { reminderFrequencyDays: reminderDays }),
    ...(send && { scheduledSendDate: isoWallTime(send) }),
  };
}
