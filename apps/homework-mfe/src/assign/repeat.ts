import {
  addDays,
  datesOfRepeat,
  daysFrom,
  DEFAULT_DAYS_TO_DO,
  limits,
  mondayOf,
  weekdayOf,
} from '@chalkpost/contract';
import type { WallTime } from '@chalkpost/ui';
import { defaultStart, startProblem } from './run-start';

export interface Repeat {
  weekdays: number[];
  start: WallTime;
  endDate: string;
  /** Their Mondays. */
  skippedWeeks: string[];
  dueAfterDays: number;
}

export type RepeatProblems = Partial<Record<keyof Repeat, { message: string }>>;

export interface Week {
  monday: string;
  dates: string[];
}

const defaultWeeks = 8;

export function defaultRepeat(now: WallTime): Repeat {
  const start = defaultStart(now);
  return {
    weekdays: [weekdayOf(start.date)],
    start,
    endDate: addDays(start.date, defaultWeeks * 7 - 1),
    skippedWeeks: [],
    dueAfterDays: DEFAULT_DAYS_TO_DO,
  };
}

export function repeatProblems(repeat: Repeat, now: WallTime): RepeatProblems {
  const { weekdays, endDate, dueAfterDays } = repeat;
  if (weekdays.length === 0) return { weekdays: { message: 'Please select at least one day' } };
  const start = startProblem(repeat.start, now);
  if (start) return { start };
  if (!endDate) return { endDate: { message: 'Please select an end date' } };
  const days = daysFrom(repeat.start.date, endDate);
  if (days < 0) return { endDate: { message: 'It cannot end before it starts' } };
  if (!(days <= limits.runDays))
    return { endDate: { message: `A repeat can last at most ${limits.runDays} days` } };
  if (repeatWeeks(repeat).length === 0)
    return { endDate: { message: 'None of the chosen days falls between the start and the end' } };
  if (repeatDates(repeat).length === 0) return { skippedWeeks: { message: 'Every week is skipped' } };
  return dueAfterDays > limits.runDays
    ? { dueAfterDays: { message: `This cannot exceed ${limits.runDays} days` } }
    : {};
}

/** The skipped ones too. */
export function repeatWeeks({ weekdays, start, endDate }: Repeat): Week[] {
  return inWeeks(datesOfRepeat({ weekdays, startDate: start.date, endDate }));
}

export function repeatDates(repeat: Repeat): string[] {
  return datesOfRepeat({ ...repeat, startDate: repeat.start.date });
}

export function inWeeks(dates: string[]): Week[] {
  const weeks = new Map<string, string[]>();
  for (const date of dates) weeks.set(mondayOf(date), [...(weeks.get(mondayOf(date)) ?? []), date]);
  return [...weeks].map(([monday, ofWeek]) => ({ monday, dates: ofWeek }));
}
