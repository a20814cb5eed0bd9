import { api, type CommandHeaders, type Run, type RunStep } from '@chalkpost/api-client';
import { counted } from '@chalkpost/contract';
import { Alert, ConfirmDialog, useOverlay, type Overlay } from '@chalkpost/ui';
import { useState, type ReactNode } from 'react';
import { endOfDay } from '../dates/wall-times';
import { NewDueDateDialog } from '../held/new-due-date-dialog';
import { useRunProgress } from './requests';
import { runAudience } from './run-list';
import { stepWaitingFor } from './use-run';

const NAMED_AT_MOST = 5;

interface StepOverlay extends Omit<Overlay<'decide' | 'step' | 'student'>, 'open'> {
  decide: (action: 'send' | 'skip', step: RunStep, personId?: string) => void;
}

/** `?decide=send&step=1` is about all whom a step waits for, and with `&student=PERSON` about one. */
export function useStepOverlay(): StepOverlay {
  const { values, open, close } = useOverlay('decide', 'step', 'student');
  return {
    values,
    close,
    decide: (decide, { step }, student) => open({ decide, step: String(step), ...(student && { student }) }),
  };
}

export function StepDialog({ run }: { run: Run }): ReactNode {
  const { values, close } = useStepOverlay();
  const step = run.steps.find((one) => String(one.step) === values.step);
  const people = useRunProgress(run.id).data?.items;
  if (!step || !people || (values.decide !== 'send' && values.decide !== 'skip')) return null;

  const { student } = values;
  const names = people
    .filter(({ personId, stuckSteps }) => (student ? personId === student : stuckSteps.includes(step.step)))
    .map(({ fullName }) => fullName);
  const count = student ? 1 : step.stuckCount;
  const stuck =
    names.length === count && count > 0 && count <= NAMED_AT_MOST
      ? new Intl.ListFormat('en').format(names)
      : counted(count, 'stuck student');
  const decision = {
    run,
    step,
    personId: student,
    whom: step.held ? runAudience(run) : stuck,
    onClose: close,
  };
  return <Opened key={Object.values(values).join()} action={values.decide} {...decision} />;
}

interface DecisionProps {
  run: Run;
  step: RunStep;
  personId?: string;
  whom: string;
  onClose: () => void;
}

function Opened({ action, onClose, ...latest }: DecisionProps & { action: 'send' | 'skip' }) {
  // The dialog shows the state from when it opened, so that its own command does not change its text.
  const [decision] = useState(latest);
  return action === 'send' ? (
    <SendDialog {...decision} onClose={onClose} />
  ) : (
    <SkipDialog {...decision} onClose={onClose} />
  );
}

function SendDialog({ run, step, personId, whom, onClose }: DecisionProps) {
  const { title, dueAfterDays } = step;
  const send = (dueDate: string | undefined, headers: CommandHeaders) =>
    api.POST('/runs/{id}/send-step', {
      params: { path: { id: run.id } },
      body: { step: step.step, personId, dueDate },
      headers,
    });
  return step.held ? (
    <NewDueDateDialog
      description={`${title}, for ${whom}`}
      daysToDo={dueAfterDays}
      time={endOfDay}
      send={send}
      onClose={onClose}
    />
  ) : (
    <ConfirmDialog
      title="Send Step"
      question={`Send "${title}" to ${whom} now, without the step before? ${dueAfterDays === 0 ? 'It is due the same day' : `They have ${counted(dueAfterDays, 'day')} to do it`}.`}
      confirmLabel="Send Step"
      harmless
      send={(headers) => send(undefined, headers)}
      done={{ message: `"${title}" is queued for ${whom}` }}
      onClose={onClose}
    />
  );
}

function SkipDialog({ run, step, personId, whom, onClose }: DecisionProps) {
  const next = stepWaitingFor(run, step);
  return (
    <ConfirmDialog
      title="Skip Step"
      question={`Skip "${step.title}" for ${whom}? They will not get it, and this cannot be undone.`}
      confirmLabel="Skip Step"
      cancelLabel="Keep It"
      send={(headers) =>
        api.POST('/runs/{id}/skip-step', {
          params: { path: { id: run.id } },
          body: { step: step.step, personId },
          headers,
        })
      }
      done={{ message: `"${step.title}" is skipped for ${whom}` }}
      onClose={onClose}
    >
      {next && (
        <Alert tone="info">
          "{next.title}" waits for this step.{' '}
          {step.held ? 'It then goes out without it.' : 'You can then send or skip that one for them.'}
        </Alert>
      )}
    </ConfirmDialog>
  );
}
