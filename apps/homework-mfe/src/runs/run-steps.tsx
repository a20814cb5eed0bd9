import type { Run, RunStep } from '@chalkpost/api-client';
import { counted, instanceAddress } from '@chalkpost/contract';
import { Alert, Badge, Button, List, ListRow, Muted, Row, Section, TitleLink, useTimes } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { allows } from '../actions/allows';
import { describeDates } from '../plans/step-wording';
import styles from './runs.module.css';
import { useStepOverlay } from './step-dialogs';
import { stepLook } from './step-state';

const reasons: Record<NonNullable<RunStep['skipped']>, string> = {
  'by-teacher': 'You skipped its week.',
  paused: 'Its day passed during a pause.',
  missed: 'Chalkpost was not running until after its due date.',
  'plan-limit': 'It would have passed the monthly limit of your subscription.',
  'assignment-deleted': 'Its homework was deleted.',
  'no-recipients': 'There was nobody to send it to.',
  declined: 'You chose not to send it.',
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
  const times = useTimes();
  const [word, tone] = stepLook(run, step);
  const address = instanceId
    ? instanceAddress({ id: instanceId, assignmentId })
    : `/homework/assignment/${assignmentId}`;
  const willBeSkipped = step.assignmentDeleted && !instanceId && !skipped && run.status !== 'canceled';
  return (
    <ListRow
      end={
        step.expectsWork &&
        recipientCount > 0 && <Muted>{`${submittedCount} of ${recipientCount} handed in`}</Muted>
      }
    >
      <Row>
        <TitleLink to={address}>{`${step.step + 1}. ${step.title}`}</TitleLink>
        <Badge tone={tone}>{word}</Badge>
      </Row>
      <Muted>
        {step.newDueDate
          ? `Held, and then given until ${times.dateTime(step.newDueDate)}`
          : describeDates(step)}
      </Muted>
      {skipped && !step.held && <Muted>{reasons[skipped]}</Muted>}
      {willBeSkipped && <Muted>Its homework was deleted, so it will be skipped.</Muted>}
      {step.allowedActions.length > 0 && (
        <div className={styles.decision}>
          <WaitsForTeacher step={step} />
        </div>
      )}
    </ListRow>
  );
}

function WaitsForTeacher({ step }: { step: RunStep }) {
  const { decide } = useStepOverlay();
  const actions = (
    <Row>
      {allows(step, 'send-step') && (
        <Button size="small" variant="primary" onClick={() => decide('send', step)}>
          {step.held ? 'Set Due Date and Send' : 'Send Step'}
        </Button>
      )}
      <Button size="small" onClick={() => decide('skip', step)}>
        Skip Step
      </Button>
    </Row>
  );
  return (
    <Alert tone="warning" action={actions}>
      {step.held
        ? `${reasons.missed} It is held, so that nobody is overdue on arrival.`
        : `${counted(step.stuckCount, 'student')} cannot hand in the step before, so this will not reach them. They joined later, or it was canceled or skipped.`}
    </Alert>
  );
}
