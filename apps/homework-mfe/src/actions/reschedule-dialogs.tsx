import { api, useCommand } from '@chalkpost/api-client';
import { useShell } from '@chalkpost/shell-contract';
import { ConfirmDialog, Dialog, DialogForm, Muted, targetName, useTimes, type WallTime } from '@chalkpost/ui';
import { useState, type ReactNode } from 'react';
import { dateProblems } from '../assign/schedule';
import { useWallClock } from '../dates/use-wall-clock';
import { WallTimeFields } from '../dates/wall-time-fields';
import { describeWallTime, dueTime, isoWallTime } from '../dates/wall-times';
import type { SendingProps } from './dialog-props';

export function RescheduleDialog({ instance, onClose }: SendingProps): ReactNode {
  const { notify } = useShell();
  const { now, zone, at } = useWallClock();
  const [send, setSend] = useState(instance.scheduledSendDate ? at(instance.scheduledSendDate) : now);
  const [due, setDue] = useState(at(instance.dueDate));
  const problems = dateProblems(send, due, now);
  const name = targetName(instance);

  const move = useCommand(
    (to: { send: WallTime; due: WallTime }) =>
      api.PATCH('/instances/{id}', {
        params: { path: { id: instance.id } },
        body: { scheduledSendDate: isoWallTime(to.send), dueDate: dueTime(to.due) },
      }),
    {
      onSuccess: (_, to) => {
        notify({
          tone: 'success',
          message: `Assignment scheduled for ${name} for ${describeWallTime(to.send)}`,
        });
        onClose();
      },
    },
  );

  return (
    <Dialog title="Reschedule" description={`${instance.title}, for ${name}`} onClose={onClose}>
      <DialogForm
        submitLabel="Reschedule"
        incomplete={Object.keys(problems).length > 0}
        command={move}
        onSubmit={() => move.run({ send, due })}
        onCancel={onClose}
      >
        <WallTimeFields name="Send" value={send} error={problems.sendDate} onChange={setSend} />
        <WallTimeFields name="Due" value={due} error={problems.dueDate} onChange={setDue} />
        <Muted>Times are in your zone, {zone}.</Muted>
      </DialogForm>
    </Dialog>
  );
}

export function SendNowDialog({ instance, onClose }: SendingProps): ReactNode {
  const { id, title, dueDate } = instance;
  const times = useTimes();
  const name = targetName(instance);
  return (
    <ConfirmDialog
      title="Send Now"
      question={`Send "${title}" to ${name} now? It stays due ${times.dateTime(dueDate)}.`}
      confirmLabel="Send Now"
      harmless
      send={() =>
        api.PATCH('/instances/{id}', { params: { path: { id } }, body: { scheduledSendDate: null } })
      }
      done={{ message: `Assignment queued for ${name} for immediate delivery` }}
      onClose={onClose}
    />
  );
}
