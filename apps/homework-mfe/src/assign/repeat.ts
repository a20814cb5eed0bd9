import type { WallTime } from '@chalkpost/ui';
import { addDays, daysBetween, mondayOf, weekdayOf } from '../dates/calendar';
import { defaultDaysToDo, defaultStart, mostDays, startProblem } from './run-start';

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
    dueAfterDays: defaultDaysToDo,
  };
}

export function repeatProblems(repeat: Repeat, now: WallTime): RepeatProblems {
  const { weekdays, endDate, dueAfterDays } = repeat;
  if (weekdays.length === 0) return { weekdays: { message: 'Please select at least one day' } };
  const start = startProblem(repeat.start, now);
  if (start) return { start };
  if (!endDate) return { endDate: { message: 'Please select an end date' } };
  const days = daysBetween(repeat.start.date, endDate);
  if (days < 0) return { endDate: { message: 'It cannot end before it starts' } };
  if (!(days <= mostDays)) return { endDate: { message: `A repeat can last at most ${mostDays} days` } };
  if (repeatWeeks(repeat).length === 0)
    return { endDate: { message: 'None of the chosen days falls between the start and the end' } };
  if (repeatDates(repeat).length === 0) return { skippedWeeks: { message: 'Every week is skipped' } };
  return dueAfterDays > mostDays ? { dueAfterDays: { message: `This cannot exceed ${mostDays} days` } } : {};
}

/** The skipped ones too. */
export function repeatWeeks({ weekdays, start, endDate }: Repeat): Week[] {
  const span = Array.from({ length: daysBetween(start.date, endDate) + 1 }, (_, day) =>
    addDays(start.date, day),
  );
  return inWeeks(span.filter((date) => weekdays.includes(weekdayOf(date))));
}

export function repeatDates(repeat: Repeat): string[] {
  return repeatWeeks(repeat).flatMap(({ monday, dates }) =>
    repeat.skippedWeeks.includes(monday) ? [] : dates,
  );
}

export function inWeeks(dates: string[]): Week[] {
  const weeks = new Map<string, string[]>();
  for (const date of dates) weeks.set(mondayOf(date), [...(weeks.get(mondayOf(date)) ?? []), date]);
  return [...weeks].map(([monday, ofWeek]) => ({ monday, dates: ofWeek }));
}
