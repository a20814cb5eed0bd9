import { counted, isDate } from '@chalkpost/contract';
import { weekdayNames, type WallTime } from '@chalkpost/ui';
import { repeatDates } from '../../assign/repeat';
import { sendTime, type ReminderDays } from '../../assign/schedule';
import type { Proposal } from '../proposal';

type DayWording = (date: string) => string;

/** "Send now · Due Mon 8 Mar, 23:59 · Reminders every 3 days". */
export function summarize(proposal: Proposal, expectsWork: boolean, day: DayWording): string {
  const reminders = expectsWork ? [describeReminders(proposal.schedule.reminderDays)] : [];
  return proposal.timingProblem ? 'When' : [...describeDates(proposal, day), ...reminders].join(' · ');
}

function describeDates({ kind, schedule, planStart, sendings }: Proposal, day: DayWording) {
  const at = ({ date, time }: WallTime) => `${day(date)}, ${time}`;
  if (kind === 'plan') return [`Starts ${at(planStart)}`];
  if (kind === 'weekly') {
    const { weekdays, start, dueAfterDays } = schedule.repeat;
    const names = weekdayNames
      .filter((_, place) => weekdays.includes(place + 1))
      .map((name) => name.slice(0, 3));
    const count = counted(repeatDates(schedule.repeat).length, 'time');
    return [
      `Every ${names.join(', ')} at ${start.time}, ${count}`,
      `${counted(dueAfterDays, 'day')} to do it`,
    ];
  }

  const later = sendTime(schedule);
  const dueDates = sendings.flatMap(({ terms }) => ('dueDate' in terms ? terms.dueDate.slice(0, 10) : []));
  const [date = schedule.due.date, ...others] = [...new Set(dueDates.filter(isDate))].sort();
  const last = others.at(-1);
  return [
    later ? `Send ${at(later)}` : 'Send now',
    last
      ? `Due ${day(date)} to ${at({ ...schedule.due, date: last })}`
      : `Due ${at({ ...schedule.due, date })}`,
  ];
}

function describeReminders(days: ReminderDays) {
  if (days === 0) return 'No reminders';
  return `Reminders every ${days === 1 ? 'day' : `${days} days`}`;
}
