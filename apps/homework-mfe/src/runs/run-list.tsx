import type { Run } from '@chalkpost/api-client';
import { runAddress } from '@chalkpost/contract';
import {
  Badge,
  EmptyState,
  List,
  ListRow,
  Muted,
  Paged,
  Row,
  TitleLink,
  useTimes,
  weekdayNames,
  type Tone,
} from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { useRuns } from './requests';

const looks: Record<Run['status'], [word: string, tone: Tone]> = {
  running: ['Running', 'info'],
  paused: ['Paused', 'warning'],
  finished: ['Finished', 'success'],
  canceled: ['Canceled', 'neutral'],
};

export function RunList({ filter }: { filter: Parameters<typeof useRuns>[0] }): ReactNode {
  const empty = (
    <EmptyState
      title={filter.active === false ? 'Nothing has ended yet' : 'Nothing is running'}
      description="Assign a plan, or choose Weekly when you assign homework."
    />
  );
  return (
    <Paged query={useRuns(filter)} failure="Failed to fetch plans and repeats" empty={empty}>
      {(runs) => (
        <List>
          {runs.map((run) => (
            <RunRow key={run.id} run={run} />
          ))}
        </List>
      )}
    </Paged>
  );
}

function RunRow({ run }: { run: Run }) {
  const times = useTimes();
  const kept = run.steps.filter(({ skipped, held }) => !skipped || held);
  const sent = kept.filter(({ mailed }) => mailed);
  return (
    <ListRow end={<Muted>{`${sent.length} of ${kept.length} sent`}</Muted>}>
      <Row>
        <TitleLink to={runAddress(run.id)}>{run.title}</TitleLink>
        <RunBadge run={run} />
        {run.status === 'running' && run.steps.some(({ held, stuckCount }) => held || stuckCount > 0) && (
          <Badge tone="warning">Waits for you</Badge>
        )}
      </Row>
      <Muted>
        {runKind(run)} · {runAudience(run)}
        {run.nextSendAt && ` · Next to be sent ${times.dateTime(run.nextSendAt)}`}
      </Muted>
    </ListRow>
  );
}

export function RunBadge({ run }: { run: Run }): ReactNode {
  const [word, tone] = looks[run.status];
  return <Badge tone={tone}>{word}</Badge>;
}

export function runKind({ weekdays }: Run): string {
  return weekdays ? `Every ${weekdays.map((day) => weekdayNames[day - 1]).join(', ')}` : 'Plan';
}

export function runAudience({ personName, groups }: Run): string {
  return personName ?? (groups.map(({ name }) => name).join(', ') || 'Removed recipient');
}
