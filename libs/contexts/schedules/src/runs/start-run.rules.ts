import {
  datesOfRepeat,
  daysFrom,
  DEFAULT_DAYS_TO_DO,
  formatDate,
  limits,
  stepSendDate,
  USUAL_SEND_TIME,
} from '@chalkpost/contract';
import { readAudience, readReminders, type AssignInput } from '@chalkpost/homework/rules';
import type { Roster } from '@chalkpost/roster/rules';
import { dateAt, Invalid, Refusal } from '@chalkpost/rules';
import type { HomeworkPlanContent } from '../plans/plan.rules';
import type { RunEvent, RunTerms } from './run-events.rules';
import type { Run } from './run.rules';

export interface Start extends Pick<
  AssignInput,
  'personId' | 'groupIds' | 'remindersEnabled' | 'reminderFrequencyDays'
> {
  startDate: string;
  sendTime?: string;
}

export interface Repeat extends Start {
  assignmentId: string;
  weekdays: number[];
  endDate: string;
  /** Any day of each. A week runs from Monday to Sunday. */
  skippedWeeks?: string[];
  dueAfterDays?: number;
}

export interface StartContext {
  roster: Roster;
  timeZone: string;
  now: number;
}

export function assignHomeworkPlan(
  run: Run,
  plan: HomeworkPlanContent & { id: string },
  start: Start,
  context: StartContext,
): RunEvent[] {
  if (run.terms) return [];
  const terms = readTerms(start, context);
  if (plan.steps.length === 0)
    throw new Refusal('plan-empty', 'Add an assignment to this plan before you assign it');
  const steps = plan.steps.map(({ daysAfterStart, ...step }) => ({
    ...step,
    sendDate: stepSendDate(start.startDate, daysAfterStart),
  }));
  return [{ type: 'PlanAssigned', data: { planId: plan.id, ...terms, steps } }];
}

export function startRepeat(run: Run, repeat: Repeat, context: StartContext): RunEvent[] {
  if (run.terms) return [];
  const { assignmentId, dueAfterDays = DEFAULT_DAYS_TO_DO } = repeat;
  const terms = readTerms(repeat, context);
  const steps = datesOf(repeat).map((sendDate) => ({ assignmentId, sendDate, dueAfterDays }));
  if (steps.length === 0)
    throw new Refusal(
      'repeat-empty',
      `None of the chosen days falls between ${formatDate(repeat.startDate)} and ${formatDate(repeat.endDate)}, outside the skipped weeks`,
    );
  return [
    { type: 'RepeatStarted', data: { weekdays: [...new Set(repeat.weekdays)].sort(), ...terms, steps } },
  ];
}

function datesOf(repeat: Repeat): string[] {
  const { startDate, endDate } = repeat;
  const days = daysFrom(startDate, endDate);
  if (days < 0)
    throw new Invalid(
      `The end date, ${formatDate(endDate)}, is before the start date, ${formatDate(startDate)}`,
    );
  if (days > limits.runDays) throw new Invalid(`A repeat can last at most ${limits.runDays} days`);
  return datesOfRepeat(repeat);
}

function readTerms(start: Start, { roster, timeZone, now }: StartContext): RunTerms {
  const audience = readAudience(start, roster);
  if (start.startDate < dateAt(now, timeZone))
    throw new Refusal('send-date-passed', `The start date, ${formatDate(start.startDate)}, has passed`);
  return { ...audience, timeZone, sendTime: start.sendTime ?? USUAL_SEND_TIME, ...readReminders(start) };
}
