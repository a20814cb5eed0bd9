import { answer, api, type CommandHeaders, type NewInstance, type NewRepeat } from '@chalkpost/api-client';
import { counted, formatWallTime, stepDueDate } from '@chalkpost/contract';
import type { WallTime } from '@chalkpost/ui';
import { isoWallTime } from '../dates/wall-times';
import { repeatDates, repeatWeeks } from './repeat';
import { reminderRequest, scheduleRequest, sendTime, type Schedule } from './schedule';
import { describeTarget, type Target } from './target';

interface SendRequest {
  /** For a repeat this is its first instance, which is only previewed. */
  instance: NewInstance;
  repeat?: NewRepeat;
}

type Subject = Pick<NewInstance, 'assignmentId' | 'quick'> & Target['audience'];

/** The schedule must have no problems. */
export function requestFor(subject: Subject, schedule: Schedule, now: WallTime): SendRequest {
  const { assignmentId } = subject;
  if (schedule.timing !== 'weekly' || !assignmentId)
    return { instance: { ...subject, ...scheduleRequest(schedule) } };

  const { start, dueAfterDays } = schedule.repeat;
  const [date = start.date] = repeatDates(schedule.repeat);
  const sendAt = isoWallTime({ ...start, date });
  return {
    instance: {
      ...subject,
      ...reminderRequest(schedule.reminderDays),
      dueDate: stepDueDate(date, dueAfterDays),
      ...(sendAt > isoWallTime(now) && { scheduledSendDate: sendAt }),
    },
    repeat: { ...subject, assignmentId, ...repeatTerms(schedule) },
  };
}

export function repeatTerms({ repeat, reminderDays }: Schedule): Omit<NewRepeat, 'assignmentId'> {
  const { weekdays, start, endDate, skippedWeeks, dueAfterDays } = repeat;
  return {
    ...reminderRequest(reminderDays),
    weekdays,
    startDate: start.date,
    sendTime: start.time,
    endDate,
    skippedWeeks: repeatWeeks(repeat).flatMap(({ monday }) => (skippedWeeks.includes(monday) ? monday : [])),
    dueAfterDays,
  };
}

export function post(
  body: NewInstance | NewRepeat,
  headers: CommandHeaders,
): Promise<{ id: string; assignmentId?: string }> {
  return 'weekdays' in body
    ? answer(api.POST('/repeats', { body, headers }))
    : answer(api.POST('/instances', { body, headers }));
}

export function confirmation(target: Target, schedule: Schedule): string {
  const whom = describeTarget(target);
  if (schedule.timing === 'weekly')
    return `Weekly repeat set for ${whom}: ${counted(repeatDates(schedule.repeat).length, 'send date')}`;
  const later = sendTime(schedule);
  return later
    ? `Assignment scheduled for ${whom} for ${formatWallTime(later)}`
    : `Assignment queued for ${whom} for immediate delivery`;
}
