import type { Instance } from '@chalkpost/api-client';
import { Alert } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { stepWaitingFor, useRun } from '../runs/use-run';

interface NextStepWarningProps {
  instance: Instance;
  /** It is about to be canceled for some students by name, and not as a whole. */
  byName: boolean;
}

/** What canceling a plan's step does to the step that waits for it. */
export function NextStepWarning({ instance, byName }: NextStepWarningProps): ReactNode {
  const run = useRun(instance.runId).data;
  const step = run?.steps.find(({ instanceId }) => instanceId === instance.id);
  const next = run && step && stepWaitingFor(run, step);
  if (!next) return null;
  const waits = `The plan’s next step, "${next.title}", waits for this one.`;
  return byName ? (
    <Alert tone="info">{waits} Whoever you excuse goes on to it.</Alert>
  ) : (
    <Alert tone="warning">
      {waits} Whoever has not handed in will be stuck there, until you send or skip it on the plan’s page.
    </Alert>
  );
}
