import type { Recipient } from '../instance/recipient';
import { runTermsOf, stepSendTime, type Run, type RunStep } from './run';

/** When a step's turn came, however long after that it was taken. `before` is the student in the step that it waits for. */
export function stepFellDue(run: Run, step: RunStep, before?: Recipient): number | undefined {
  if (step.sendDate) return Math.max(step.scheduledAt, stepSendTime(step.sendDate, runTermsOf(run)));
  return before?.handIn && Math.max(step.scheduledAt, Date.parse(before.handIn.submittedAt));
}
