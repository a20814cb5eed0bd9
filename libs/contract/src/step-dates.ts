// A form shows these dates before the teacher confirms, and the server then stores the same.
import { addDays, daysFrom, mondayOf, weekdayOf } from './calendar-dates';

interface RepeatDays {
  startDate: string;
  endDate: string;
  weekdays: number[];
  /** Any day of each. A week runs from Monday to Sunday. */
  skippedWeeks?: string[];
}

export function datesOfRepeat({ startDate, endDate, weekdays, skippedWeeks = [] }: RepeatDays): string[] {
  const skipped = new Set(skippedWeeks.map(mondayOf));
  return Array.from({ length: daysFrom(startDate, endDate) + 1 }, (_, day) => addDays(startDate, day)).filter(
    (date) => weekdays.includes(weekdayOf(date)) && !skipped.has(mondayOf(date)),
  );
}

/** Null for a step that waits for a hand-in. */
export function stepSendDate(startDate: string, daysAfterStart: number | null): string | null {
  return daysAfterStart === null ? null : addDays(startDate, daysAfterStart);
}

/** It is due at the end of this day. */
export function stepDueDate(sendDate: string, dueAfterDays: number): string {
  return addDays(sendDate, dueAfterDays);
}

interface StepState {
  sendDate: string | null;
  instanceId?: string | null;
  skipped?: string | null;
}

export function isToCome({ instanceId, skipped }: StepState): boolean {
  return !instanceId && !skipped;
}

export function datedStepsToCome<Step extends StepState>(run: {
  steps: Step[];
}): (Step & { sendDate: string })[] {
  return run.steps.filter(
    (step): step is Step & { sendDate: string } => step.sendDate !== null && isToCome(step),
  );
}

/** The steps that a shift moves: those that are to be sent on `from` or later. */
export function stepsToShift<Step extends StepState>(
  run: { steps: Step[] },
  from = '',
): (Step & { sendDate: string })[] {
  return datedStepsToCome(run).filter(({ sendDate }) => sendDate >= from);
}

/** The earliest day before today to which a shift would move one of the steps, if there is one. */
export function dayPassedByShift(
  steps: { sendDate: string }[],
  days: number,
  today: string,
): string | undefined {
  const [earliest] = steps.map(({ sendDate }) => addDays(sendDate, days)).sort();
  return days < 0 && earliest !== undefined && earliest < today ? earliest : undefined;
}
