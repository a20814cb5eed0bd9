import { api, useCommand, type Instance } from '@chalkpost/api-client';
import { addDays, counted, formatWallTime, isOwed } from '@chalkpost/contract';
import { useShell } from '@chalkpost/shell-contract';
import { Button, Dialog, DialogForm, Muted, Row, useTimes, type WallTime } from '@chalkpost/ui';
import { useState, type ReactNode } from 'react';
import { useWallClock } from '../dates/use-wall-clock';
import { WallTimeFields } from '../dates/wall-time-fields';
import { dueTime, isoWallTime } from '../dates/wall-times';
import { targetName } from '../status/target-name';
import type { EitherProps, Part } from './dialog-props';
import { workParams } from './work';

export function ExtendDialog({ instance, part, recipient, onClose }: EitherProps): ReactNode {
  const { notify } = useShell();
  const times = useTimes();
  const { now, zone, at } = useWallClock();
  const dueDate = recipient?.dueDate ?? sharedDueDate(instance, part);
  const present = at(dueDate);
  const later = (days: number) => ({
    ...present,
    date: addDays(present.date > now.date ? present.date : now.date, days),
  });
  const [due, setDue] = useState(() => later(1));
  const problem = problemWith(due, present, now);
  const name = recipient?.fullName ?? part?.name ?? targetName(instance);

  const extend = useCommand(
    (wanted: WallTime, headers) => {
      const personIds = part?.recipients.map(({ personId }) => personId);
      const request = { body: { dueDate: dueTime(wanted), ...(personIds && { personIds }) }, headers };
      return recipient
        ? api.POST('/instances/{id}/recipients/{personId}/extend', {
            ...request,
            params: workParams(recipient),
          })
        : api.POST('/instances/{id}/extend', { ...request, params: { path: { id: instance.id } } });
    },
    {
      onSuccess: (_, wanted) => {
        notify({ tone: 'success', message: `Extended for ${name} until ${formatWallTime(wanted)}` });
        onClose();
      },
    },
  );

  return (
    <Dialog
      title="Extend Due Date"
      description={`For ${name}. The present due time is ${times.dateTime(dueDate)}.`}
      onClose={onClose}
    >
      <DialogForm
        submitLabel="Extend"
        incomplete={problem !== undefined}
        command={extend}
        onSubmit={() => extend.run(due)}
        onCancel={onClose}
      >
        <WallTimeFields name="Due" value={due} error={problem} onChange={setDue} />
        <Row>
          {[1, 3, 7].map((days) => (
            <Button key={days} size="small" onClick={() => setDue(later(days))}>
              +{counted(days, 'day')}
            </Button>
          ))}
        </Row>
        <Muted>
          {recipient
            ? isOwed(recipient) && recipient.delivery === 'sent' && 'They are told by email.'
            : 'Those who still owe it are told by email. Whoever has longer already keeps that.'}{' '}
          Times are in your zone, {zone}.
        </Muted>
      </DialogForm>
    </Dialog>
  );
}

/** A group that has had an extension of its own is due later than the instance. */
function sharedDueDate({ dueDate }: Instance, part?: Part) {
  const own = part?.recipients.filter(({ status }) => status !== 'canceled').map((one) => one.dueDate);
  const [earliest = dueDate] = own?.sort() ?? [];
  return earliest > dueDate ? earliest : dueDate;
}

function problemWith(due: WallTime, present: WallTime, now: WallTime) {
  if (!due.date || !due.time) return { message: 'Please select a due date and time' };
  if (isoWallTime(due) <= isoWallTime(now)) return { message: 'This time has already passed' };
  return isoWallTime(due) <= isoWallTime(present)
    ? { message: 'It must be later than the present due time' }
    : undefined;
}
