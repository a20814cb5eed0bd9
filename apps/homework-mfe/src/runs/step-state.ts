import type { Run, RunProgress, RunStep } from '@chalkpost/api-client';
import type { Tone } from '@chalkpost/ui';

export type Look = [word: string, tone: Tone];

export function stepLook(run: Run, step: RunStep): Look {
  if (step.held) return ['Held', 'warning'];
  if (step.skipped) return ['Skipped', 'warning'];
  if (step.canceled) return ['Canceled', 'neutral'];
  if (step.instanceId) return step.mailed ? ['Sent', 'info'] : ['Not mailed', 'neutral'];
  if (run.status === 'canceled') return ['Canceled', 'neutral'];
  if (run.status === 'paused') return ['Paused', 'warning'];
  if (step.stuckCount > 0) return ['Stuck', 'warning'];
  return step.sendDate ? ['Scheduled', 'neutral'] : ['Waiting', 'neutral'];
}

/** For a person who has not been sent the step. */
export function unsentLook(
  run: Run,
  step: RunStep,
  { isMember, stuckSteps, waivedSteps }: RunProgress,
): Look {
  if (step.held) return ['Held', 'warning'];
  if (stuckSteps.includes(step.step)) return ['Stuck', 'danger'];
  if (step.skipped || waivedSteps.includes(step.step)) return ['Skipped', 'neutral'];
  if (!isMember || run.status === 'canceled' || step.canceled || (step.sendDate && step.instanceId))
    return ['Not sent', 'neutral'];
  const before = run.steps.slice(0, step.step).findLast(({ skipped, held }) => !skipped || held);
  return !step.sendDate && before?.instanceId ? ['Waiting', 'warning'] : ['Not yet sent', 'neutral'];
}
