import { api, type Instance } from '@chalkpost/api-client';
import { counted, daysFrom, isHeldWhole } from '@chalkpost/contract';
import { Alert, Button, ConfirmDialog, Row, useOverlay } from '@chalkpost/ui';
import { useState, type ReactNode } from 'react';
import { allows } from '../actions/allows';
import type { InstanceProps } from '../actions/dialog-props';
import { NextStepWarning } from '../actions/next-step-warning';
import { useWallClock } from '../dates/use-wall-clock';
import { useRun } from '../runs/use-run';
import { targetName } from '../status/target-name';
import { NewDueDateDialog } from './new-due-date-dialog';

export function HeldAlert({ instance }: { instance: Instance }): ReactNode {
  const { values, open, close } = useOverlay('send-held', 'cancel-held');
  const { id, heldCount } = instance;
  const actions = (
    <Row>
      <Button size="small" variant="primary" onClick={() => open({ 'send-held': id })}>
        Set Due Date and Send
      </Button>
      <Button size="small" onClick={() => open({ 'cancel-held': id })}>
        Do Not Send
      </Button>
    </Row>
  );
  return (
    <>
      {allows(instance, 'send-held') && (
        <Alert tone="warning" action={actions}>
          This was due before it could be mailed
          {!isHeldWhole(instance) && ` to ${counted(heldCount, 'student')}`}. It is held, so that nobody is
          overdue on arrival.
        </Alert>
      )}
      {values['send-held'] === id && <SendHeldDialog instance={instance} onClose={close} />}
      {values['cancel-held'] === id && <CancelHeldDialog instance={instance} onClose={close} />}
    </>
  );
}

function SendHeldDialog({ instance, onClose }: InstanceProps) {
  const { id, title, dueDate, scheduledSendDate, createdAt } = instance;
  const { at } = useWallClock();
  const [whom] = useState(() => heldFor(instance));
  return (
    <NewDueDateDialog
      description={`${title}, for ${whom}`}
      daysToDo={daysFrom(at(scheduledSendDate ?? createdAt).date, at(dueDate).date)}
      time={at(dueDate).time}
      send={(wanted, headers) =>
        api.POST('/instances/{id}/send-held', {
          params: { path: { id } },
          body: { dueDate: wanted },
          headers,
        })
      }
      onClose={onClose}
    />
  );
}

function CancelHeldDialog({ instance: latest, onClose }: InstanceProps) {
  const [instance] = useState(latest);
  const { id, title, runId } = instance;
  const step = useRun(runId).data?.steps.find(({ instanceId }) => instanceId === id);
  return (
    <ConfirmDialog
      title="Cancel Held Homework"
      question={`Cancel "${title}" for ${heldFor(instance)}? This action cannot be undone.`}
      confirmLabel="Cancel Homework"
      cancelLabel="Keep It"
      send={(headers) => api.POST('/instances/{id}/cancel-held', { params: { path: { id } }, headers })}
      done={{ message: 'The held homework is canceled' }}
      onClose={onClose}
    >
      <NextStepWarning instance={instance} byName={!isHeldWhole(instance) || step?.sendDate === null} />
    </ConfirmDialog>
  );
}

function heldFor(instance: Instance) {
  return isHeldWhole(instance)
    ? targetName(instance)
    : `the ${counted(instance.heldCount, 'student')} whom it has not reached`;
}
