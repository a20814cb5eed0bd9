// None of these touches homework that has been sent.
import {
  addDays,
  datedStepsToCome,
  dayPassedByShift,
  daysFrom,
  formatDate,
  mondayOf,
  stepsToShift,
} from '@chalkpost/contract';
import { lostAudience } from '@chalkpost/homework/rules';
import type { Roster } from '@chalkpost/roster/rules';
import { dateAt, Refusal } from '@chalkpost/rules';
import type { RunEvent, SkipReason } from './run-events.rules';
import { runTermsOf, type DatedStep, type Run } from './run.rules';

export function pauseRun(run: Run): RunEvent[] {
  refuseCanceled(run);
  return run.paused ? [] : [{ type: 'RunPaused', data: {} }];
}

/**
 * No backlog is sent. A repeat skips the days that have passed, and a homework plan goes on from today with the
 * same gaps.
 */
export function resumeRun(run: Run, now: number): RunEvent[] {
  refuseCanceled(run);
  if (!run.paused) return [];
  const resumed: RunEvent = { type: 'RunResumed', data: {} };
  const today = dateAt(now, runTermsOf(run).timeZone);
  const toCome = datedStepsToCome(run);
  const passed = toCome.filter(({ sendDate }) => sendDate < today);
  if (passed.length === 0) return [resumed];
  const behind = Math.max(...passed.map(({ sendDate }) => daysFrom(sendDate, today)));
  return [run.repeats ? skipped(passed, 'paused') : moved(toCome, behind), resumed];
}

/** Moves the steps that are to be sent on `from` or later. */
export function shiftRun(
  run: Run,
  { days, from = '' }: { days: number; from?: string },
  now: number,
): RunEvent[] {
  refuseCanceled(run);
  if (run.repeats)
    throw new Refusal('repeat-not-shifted', 'A repeat keeps to its weekdays. Skip a week instead.');
  const steps = stepsToShift(run, from);
  if (steps.length === 0)
    throw new Refusal(
      'no-steps',
      `No step with a date is still to be sent${from && ` from ${formatDate(from)} on`}`,
    );
  const passed = dayPassedByShift(steps, days, dateAt(now, runTermsOf(run).timeZone));
  if (passed)
    throw new Refusal(
      'send-date-passed',
      `That would move a step to ${formatDate(passed)}, which has passed`,
    );
  return days === 0 ? [] : [moved(steps, days)];
}

export function skipWeek(run: Run, anyDay: string): RunEvent[] {
  refuseCanceled(run);
  const isInWeek = ({ sendDate }: { sendDate: string | null }): boolean =>
    sendDate !== null && mondayOf(sendDate) === mondayOf(anyDay);
  const steps = datedStepsToCome(run).filter(isInWeek);
  if (steps.length > 0) return [skipped(steps, 'by-teacher')];
  if (run.steps.some((step) => step.skipped && isInWeek(step))) return [];
  throw new Refusal('no-steps', `Nothing is still to be sent in the week of ${formatDate(mondayOf(anyDay))}`);
}

export function cancelRun(run: Run): RunEvent[] {
  runTermsOf(run);
  return run.canceled ? [] : [{ type: 'RunCanceled', data: { reason: 'by-teacher' } }];
}

/** Cancels a run whose person, or all of whose groups, have been deleted or archived. The caller checks that it has more to send. */
export function endRunIfLost(run: Run, roster: Roster): RunEvent[] {
  const reason = lostAudience(runTermsOf(run), roster);
  return reason && !run.canceled ? [{ type: 'RunCanceled', data: { reason } }] : [];
}

export function refuseCanceled(run: Run): void {
  runTermsOf(run);
  if (run.canceled) throw new Refusal('run-canceled', 'This has been canceled, and cannot be changed');
}

function moved(steps: DatedStep[], days: number): RunEvent {
  const moves = steps.map(({ number, sendDate }) => ({ step: number, sendDate: addDays(sendDate, days) }));
  return { type: 'StepsMoved', data: { moves } };
}

function skipped(steps: DatedStep[], reason: SkipReason): RunEvent {
  return { type: 'StepsSkipped', data: { steps: steps.map(({ number }) => number), reason } };
}
