import type { Instance } from '@chalkpost/api-client';
import { counted, runAddress } from '@chalkpost/contract';
import { Alert, ButtonLink, Muted } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { stepWaitingFor, useRun } from './use-run';

/** In an instance's details: the link to its run, and who is stuck at this step or the next. */
export function PartOfRun({ instance: { id, runId } }: { instance: Instance }): ReactNode {
  const run = useRun(runId).data;
  if (!runId) return null;
  const step = run?.steps.find(({ instanceId }) => instanceId === id);
  const stuck = (run && step ? [step, stepWaitingFor(run, step)] : []).find((one) => one?.stuckCount);
  const decide = (
    <ButtonLink size="small" to={runAddress(runId)}>
      Send or Skip It
    </ButtonLink>
  );
  return (
    <>
      <Muted>
        <Link to={runAddress(runId)}>Part of a plan or repeat</Link>
      </Muted>
      {stuck && (
        <Alert tone="warning" action={decide}>
          {counted(stuck.stuckCount, 'student')} will never get step {stuck.step + 1}, "{stuck.title}", since
          it waits for a hand-in that they cannot make.
        </Alert>
      )}
    </>
  );
}
