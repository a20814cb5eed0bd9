import type { Recipient } from '@chalkpost/homework/rules';
import { runTermsOf, stepSendTime, type Run, type RunStep } from './run.rules';
import { stepBefore } from './advance-run.rules';

/** When a step became ready, however much later it was sent. `before` is the student in the step that it waits for. */
export function stepFellDue(run: Run, step: RunStep, before?: Recipient): number | undefined {
  if (step.sendDate) return Math.max(step.scheduledAt, stepSendTime(step.sendDate, runTermsOf(run)));
  if (before?.handIn) return Math.max(step.scheduledAt, Date.parse(before.handIn.submittedAt));
  const previous = stepBefore(run, step);
  if (!previous || before?.expectsWork !== false) return undefined;
  // What takes no hand-in is passed as soon as it is given.
  return Math.max(step.scheduledAt, stepFellDue(run, previous) ?? before.queuedAt);
}
