// The rules need a whole stream, and a list has only rows, so these functions repeat the rules' conditions.
// `e2e/api/allowed-actions.test.ts` checks that the two agree.

export const runActions = ['pause', 'resume', 'shift', 'skip-week', 'cancel'] as const;
export type RunAction = (typeof runActions)[number];

export const stepActions = ['send-step', 'skip-step'] as const;
export type StepAction = (typeof stepActions)[number];

interface RunFacts {
  status: 'running' | 'paused' | 'finished' | 'canceled';
  repeats: boolean;
  hasDatedStepsToCome: boolean;
}

export function allowedForRun({ status, repeats, hasDatedStepsToCome }: RunFacts): RunAction[] {
  if (status === 'finished' || status === 'canceled') return [];
  const allowed: Record<RunAction, boolean> = {
    pause: status === 'running',
    resume: status === 'paused',
    shift: hasDatedStepsToCome && !repeats,
    'skip-week': hasDatedStepsToCome,
    cancel: true,
  };
  return runActions.filter((action) => allowed[action]);
}

export function allowedForStep(
  { held, stuckCount }: { held: boolean; stuckCount: number },
  status: RunFacts['status'],
): StepAction[] {
  if (status === 'canceled' || (!held && stuckCount === 0)) return [];
  return status === 'paused' ? ['skip-step'] : ['send-step', 'skip-step'];
}
