import { useCommand, type CommandHeaders } from '@chalkpost/api-client';
import { addDays, formatWallTime } from '@chalkpost/contract';
import { useShell } from '@chalkpost/shell-contract';
import { Dialog, DialogForm, Muted, type WallTime } from '@chalkpost/ui';
import { useState, type ReactNode } from 'react';
import { dateProblems } from '../assign/schedule';
import { useWallClock } from '../dates/use-wall-clock';
import { WallTimeFields } from '../dates/wall-time-fields';
import { dueTime } from '../dates/wall-times';

interface NewDueDateDialogProps {
  description: string;
  /** What students were to have for it, and are offered again from today. */
  daysToDo: number;
  time: string;
  send: (dueDate: string, headers: CommandHeaders) => Promise<unknown>;
  onClose: () => void;
}

export function NewDueDateDialog({
  description,
  daysToDo,
  time,
  send,
  onClose,
}: NewDueDateDialogProps): ReactNode {
  const { notify } = useShell();
  const { now, zone } = useWallClock();
  const [due, setDue] = useState({ date: addDays(now.date, Math.max(daysToDo, 1)), time });
  const problem = dateProblems(now, due, now).dueDate;
  const command = useCommand((wanted: WallTime, headers) => send(dueTime(wanted), headers), {
    onSuccess: (_, wanted) => {
      notify({ tone: 'success', message: `Queued for delivery, and due ${formatWallTime(wanted)}` });
      onClose();
    },
  });

  return (
    <Dialog title="Send Held Homework" description={description} onClose={onClose}>
      <DialogForm
        submitLabel="Send Homework"
        incomplete={problem !== undefined}
        command={command}
        onSubmit={() => command.run(due)}
        onCancel={onClose}
      >
        <WallTimeFields name="Due" value={due} error={problem} onChange={setDue} />
        <Muted>It is sent at once. Times are in your zone, {zone}.</Muted>
      </DialogForm>
    </Dialog>
  );
}
