import type { Run, RunProgress, RunStep } from '@chalkpost/api-client';
import type { Tone } from '@chalkpost/ui';

export type Look = [word: string, tone: Tone];

export type DatedStep = RunStep & { sendDate: string };

export function datedStepsToCome({ steps }: Run): DatedStep[] {
  return steps.filter(
    (step): step is DatedStep => step.sendDate !== null && !step.instanceId && !step.skipped,
  );
}

export function stepLook(run: Run, step: RunStep): Look {
  if (step.skipped) return ['Skipped', 'warning'];
  if (step.instanceId) return ['Sent', 'info'];
  if (run.status === 'canceled') return ['Canceled', 'neutral'];
  if (run.status === 'paused') return ['Paused', 'warning'];
  return step.sendDate ? ['Scheduled', 'neutral'] : ['Waiting', 'neutral'];
}

/** For a person who has not been sent the step. */
export function unsentLook(run: Run, step: RunStep, { isMember }: RunProgress): Look {
  if (step.skipped) return ['Skipped', 'neutral'];
  if (!isMember || run.status === 'canceled' || (step.sendDate && step.instanceId))
    return ['Not sent', 'neutral'];
  const before = run.steps.slice(0, step.step).findLast(({ skipped }) => !skipped);
  return !step.sendDate && before?.instanceId ? ['Waiting', 'warning'] : ['Not yet sent', 'neutral'];
}
