import type { NewInstance } from '@chalkpost/api-client';
import {
  addDays,
  DEFAULT_DAYS_TO_DO,
  isDate,
  reminderFrequencies,
  USUAL_REMINDER_DAYS,
  USUAL_SEND_TIME,
} from '@chalkpost/contract';
import type { WallTime } from '@chalkpost/ui';
import { dueTime, endOfDay, isoWallTime } from '../dates/wall-times';
import { defaultRepeat, type Repeat } from './repeat';

export const timings = { now: 'Send Now', tomorrow: 'Tomorrow', scheduled: 'Schedule' };

/** Quick homework is sent once, so it cannot repeat. */
export const timingsWithRepeat = { ...timings, weekly: 'Weekly' };

/** 0 turns reminders off. */
export const reminderChoices = [...reminderFrequencies, 0] as const;

export type ReminderDays = (typeof reminderChoices)[number];

export interface Schedule {
  timing: keyof typeof timingsWithRepeat;
  tomorrow: WallTime;
  chosen: WallTime;
  due: WallTime;
  /** Until the teacher sets the due date, it follows the send date. */
  dueDateSet: boolean;
  repeat: Repeat;
  reminderDays: ReminderDays;
}

export interface ScheduleProblems {
  sendDate?: { message: string };
  dueDate?: { message: string };
}

/** "Tomorrow" is fixed here, so that a retry sends the very same request. */
export function defaultSchedule(now: WallTime, { quick }: { quick: boolean }): Schedule {
  return {
    timing: 'now',
    tomorrow: { date: addDays(now.date, 1), time: quick ? USUAL_SEND_TIME : now.time },
    chosen: { date: '', time: USUAL_SEND_TIME },
    due: { date: addDays(now.date, DEFAULT_DAYS_TO_DO), time: endOfDay },
    dueDateSet: false,
    repeat: defaultRepeat(now),
    reminderDays: USUAL_REMINDER_DAYS,
  };
}

export function changeSchedule(schedule: Schedule, change: Partial<Schedule>, now: WallTime): Schedule {
  const changed = { ...schedule, ...change };
  if (schedule.dueDateSet || changed.due.date !== schedule.due.date) return { ...changed, dueDateSet: true };
  return { ...changed, due: dueFollowing(sendTime(changed) ?? now, changed.due, now) };
}

export function dueFollowing({ date }: WallTime, due: WallTime, now: WallTime): WallTime {
  // A date that is half typed is blank, or in an odd year.
  if (!isDate(date) || date < now.date) return due;
  return { ...due, date: addDays(date, DEFAULT_DAYS_TO_DO) };
}

/** Undefined when the mail is sent at once, or every week. */
export function sendTime({ timing, tomorrow, chosen }: Schedule): WallTime | undefined {
  return { now: undefined, tomorrow, scheduled: chosen, weekly: undefined }[timing];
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

export function reminderRequest(
  days: ReminderDays,
): Pick<NewInstance, 'remindersEnabled' | 'reminderFrequencyDays'> {
  return { remindersEnabled: days !== 0, ...(days !== 0 && { reminderFrequencyDays: days }) };
}

export function scheduleRequest(schedule: Schedule): NewInstance {
  const { due, reminderDays } = schedule;
  const send = sendTime(schedule);
  return {
    dueDate: dueTime(due),
    ...reminderRequest(reminderDays),
    ...(send && { scheduledSendDate: isoWallTime(send) }),
  };
}
