import { api, versioned, type Instance } from '@chalkpost/api-client';
import { daysFrom, DEFAULT_DAYS_TO_DO, formatWallTime } from '@chalkpost/contract';
import { useShell } from '@chalkpost/shell-contract';
import {
  ConfirmDialog,
  ConflictChoices,
  Dialog,
  DialogForm,
  DraftNotice,
  Muted,
  useDraft,
  useEdit,
  useTimes,
  type WallTime,
} from '@chalkpost/ui';
import { useState, type ReactNode } from 'react';
import { useController } from 'react-hook-form';
import { dateProblems, dueFollowing } from '../assign/schedule';
import { useWallClock } from '../dates/use-wall-clock';
import { WallTimeFields } from '../dates/wall-time-fields';
import { dueTime, isoWallTime } from '../dates/wall-times';
import { targetName } from '../status/target-name';
import type { InstanceProps } from './dialog-props';

export function RescheduleDialog({ instance, onClose }: InstanceProps): ReactNode {
  const { notify } = useShell();
  const { now, zone, at } = useWallClock();
  const [openedAt] = useState(now);
  const timesOf = ({ scheduledSendDate, dueDate }: Pick<Instance, 'scheduledSendDate' | 'dueDate'>) => ({
    send: scheduledSendDate ? at(scheduledSendDate) : openedAt,
    due: at(dueDate),
  });
  const draft = useDraft(`reschedule:${instance.id}`, timesOf(instance));
  const { value: send, onChange: setSend } = useController({
    control: draft.form.control,
    name: 'send',
  }).field;
  const { value: due, onChange: setDue } = useController({ control: draft.form.control, name: 'due' }).field;
  // Any other distance is one that the teacher has set.
  const [follows, setFollows] = useState(daysFrom(send.date, due.date) === DEFAULT_DAYS_TO_DO);
  const problems = dateProblems(send, due, now);
  const name = targetName(instance);
  const params = { path: { id: instance.id } };

  const move = useEdit(draft, {
    fields: {
      send: { label: 'Send time', show: formatWallTime, compareBy: isoWallTime },
      due: { label: 'Deadline', show: formatWallTime, compareBy: isoWallTime },
    },
    read: () => versioned(api.GET('/instances/{id}', { params }), timesOf),
    write: ({ changes }) =>
      api.PATCH('/instances/{id}', {
        params,
        body: {
          scheduledSendDate: changes.send && isoWallTime(changes.send),
          dueDate: changes.due && dueTime(changes.due),
        },
      }),
    onSaved: ({ values }) => {
      notify({
        tone: 'success',
        message: `Assignment scheduled for ${name} for ${formatWallTime(values.send)}`,
      });
      onClose();
    },
  });

  function changeSend(time: WallTime) {
    setSend(time);
    if (follows) setDue(dueFollowing(time, due, now));
  }

  function changeDue(time: WallTime) {
    setDue(time);
    if (time.date !== due.date) setFollows(false);
  }

  return (
    <Dialog title="Reschedule" description={`${instance.title}, for ${name}`} onClose={onClose}>
      <DialogForm
        submitLabel="Reschedule"
        incomplete={Object.keys(problems).length > 0}
        command={move}
        onSubmit={() => move.run({ send, due })}
        onCancel={() => {
          draft.discard();
          onClose();
        }}
      >
        <WallTimeFields name="Send" value={send} error={problems.sendDate} onChange={changeSend} />
        <WallTimeFields name="Due" value={due} error={problems.dueDate} onChange={changeDue} />
        <Muted>Times are in your zone, {zone}.</Muted>
        <DraftNotice {...draft} />
        <ConflictChoices conflicts={move.conflicts} />
      </DialogForm>
    </Dialog>
  );
}

export function SendNowDialog({ instance, onClose }: InstanceProps): ReactNode {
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
