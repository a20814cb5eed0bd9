import type { Run, RunStep } from '@chalkpost/api-client';
import { Badge, List, ListRow, Muted, Row, Section, sendingAddress, TitleLink } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { describeDates } from '../plans/step-wording';
import { stepLook } from './step-state';

const reasons: Record<NonNullable<RunStep['skipped']>, string> = {
  'by-teacher': 'You skipped its week.',
  paused: 'Its day passed during a pause.',
  missed: 'Chalkpost was not running until after its due date.',
  'plan-limit': 'It would have passed the monthly limit of your subscription.',
  'assignment-deleted': 'Its homework was deleted.',
  'no-recipients': 'There was nobody to send it to.',
};

export function RunSteps({ run }: { run: Run }): ReactNode {
  return (
    <Section title="Steps" flush>
      <List>
        {run.steps.map((step) => (
          <StepRow key={step.step} run={run} step={step} />
        ))}
      </List>
    </Section>
  );
}

function StepRow({ run, step }: { run: Run; step: RunStep }) {
  const { assignmentId, instanceId, skipped, submittedCount, recipientCount } = step;
  const [word, tone] = stepLook(run, step);
  const address = instanceId
    ? sendingAddress({ id: instanceId, assignmentId })
    : `/homework/assignment/${assignmentId}`;
  const willBeSkipped = step.assignmentDeleted && !instanceId && !skipped && run.status !== 'canceled';
  return (
    <ListRow end={instanceId && <Muted>{`${submittedCount} of ${recipientCount} handed in`}</Muted>}>
      <Row>
        <TitleLink to={address}>{`${step.step + 1}. ${step.title}`}</TitleLink>
        <Badge tone={tone}>{word}</Badge>
      </Row>
      <Muted>{describeDates(step)}</Muted>
      {skipped && <Muted>{reasons[skipped]}</Muted>}
      {willBeSkipped && <Muted>Its homework was deleted, so it will be skipped.</Muted>}
    </ListRow>
  );
}
