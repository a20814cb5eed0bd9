import type { UsualChoices } from '@chalkpost/api-client';
import { addDays, isDate, weekdayOf } from '@chalkpost/contract';
import type { WallTime } from '@chalkpost/ui';
import { defaultSchedule, reminderChoices, sendTime, type Schedule } from '../assign/schedule';
import type { ChosenGroup } from './choices';

/** Worked out anew from the clock, so a page that was left open overnight offers no date that has passed. */
export function scheduleOf(chosen: Partial<Schedule>, usual: UsualChoices, now: WallTime): Schedule {
  const first = defaultSchedule(now, { quick: true });
  const schedule = {
    ...first,
    reminderDays: reminderChoices.find((days) => days === usual.reminderDays) ?? first.reminderDays,
    ...chosen,
    tomorrow: { ...first.tomorrow, time: (chosen.tomorrow ?? first.tomorrow).time },
  };
  if (schedule.dueDateSet) return schedule;
  const sent = leavesAt(schedule, now);
  const time = chosen.due?.time ?? usual.dueTime;
  const days = Math.max(usual.daysToDo, time > sent.time ? 0 : 1);
  return { ...schedule, due: { date: addDays(sent.date, days), time } };
}

/** Until the teacher changes the due date, it follows the send date. */
export function noteDueDate(change: Partial<Schedule>, shown: Schedule): Partial<Schedule> {
  return change.due && change.due.date !== shown.due.date ? { ...change, dueDateSet: true } : change;
}

/** A send date that is half typed is blank, or in an odd year, and counts as now. */
export function leavesAt(schedule: Schedule, now: WallTime): WallTime {
  const later = sendTime(schedule);
  return later && isDate(later.date) && later.date >= now.date ? later : now;
}

/** The day chosen on its row, or else the one chosen for all, its usual weekday, or the usual number of days. */
export function dueDateOf(
  group: ChosenGroup,
  schedule: Schedule,
  usual: UsualChoices,
  now: WallTime,
): string {
  if (group.due !== undefined) return group.due;
  const habit = usual.groups.find(({ id }) => id === group.id);
  if (schedule.dueDateSet || !habit?.weekday) return schedule.due.date;
  const { date } = leavesAt(schedule, now);
  return addDays(date, ((habit.weekday - weekdayOf(date) + 6) % 7) + 1 + habit.weeksLater * 7);
}
