import type { NewInstance } from '@chalkpost/api-client';
import { addDays, isoWallTime, type WallTime } from './wall-clock';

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
  dueDate: string;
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
    dueDate: addDays(now.date, 7),
    reminderDays: 3,
  };
}

/** Nothing when the mail is to leave at once. */
export function sendTime({ timing, tomorrow, chosen }: Schedule): WallTime | undefined {
  return { now: undefined, tomorrow, scheduled: chosen }[timing];
}

export function scheduleProblems(schedule: Schedule, now: WallTime): ScheduleProblems {
  const send = sendTime(schedule) ?? now;
  if (!send.date || !send.time) return { sendDate: { message: 'Please select a send date' } };
  if (isoWallTime(send) < isoWallTime(now)) return { sendDate: { message: 'This time has already passed' } };
  if (!schedule.dueDate) return { dueDate: { message: 'Please select a due date' } };
  if (schedule.dueDate < send.date) return { dueDate: { message: 'It cannot be due before it is sent' } };
  return {};
}

export function scheduleRequest(schedule: Schedule): NewInstance {
  const { dueDate, reminderDays } = schedule;
  const send = sendTime(schedule);
  return {
    dueDate,
    remindersEnabled: reminderDays !== 0,
    ...(reminderDays !== 0 && { reminderFrequencyDays: reminderDays }),
    ...(send && { scheduledSendDate: isoWallTime(send) }),
  };
}
