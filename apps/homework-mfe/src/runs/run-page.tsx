import type { Run } from '@chalkpost/api-client';
import { zoneName } from '@chalkpost/contract';
import { Alert, Facts, Page, Row } from '@chalkpost/ui';
import { Bell, Clock, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { LoadedPage } from '../loaded-page';
import { reminderFrequency } from '../status/reminder-frequency';
import { ProgressGrid } from './progress-grid';
import { RunActions } from './run-actions';
import { runAudience, RunBadge, runKind } from './run-list';
import { RunSteps } from './run-steps';
import { StepDialog } from './step-dialogs';
import { useRun } from './use-run';

const back = { to: '/homework/runs', label: 'All Plans & Repeats' };

export function RunPage(): ReactNode {
  const { runId: id = '' } = useParams();
  const query = useRun(id);

  return (
    <LoadedPage query={query} title="Plan or Repeat" failure="Failed to load the plan or repeat" back={back}>
      {(run) => <Details key={id} run={run} />}
    </LoadedPage>
  );
}

function Details({ run }: { run: Run }) {
  const subtitle = (
    <Row>
      <RunBadge run={run} />
      {runKind(run)}
    </Row>
  );
  return (
    <Page title={run.title} subtitle={subtitle} back={back} actions={<RunActions run={run} />}>
      <Facts
        items={[
          [Users, runAudience(run)],
          [Clock, `Sent at ${run.sendTime}, ${zoneName(run.timeZone)}`],
          [Bell, `Reminders: ${reminderFrequency(run)}`],
        ]}
      />
      {run.status === 'paused' && (
        <Alert tone="warning">
          No further homework is sent until you resume. What was already sent stays open.
        </Alert>
      )}
      <RunSteps run={run} />
      <ProgressGrid run={run} />
      <StepDialog run={run} />
    </Page>
  );
}
