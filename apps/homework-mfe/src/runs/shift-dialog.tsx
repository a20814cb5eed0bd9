import { api, useCommand } from '@chalkpost/api-client';
import {
  addDays,
  counted,
  datedStepsToCome,
  dayPassedByShift,
  LAST_DATE,
  limits,
  stepsToShift,
} from '@chalkpost/contract';
import { useShell } from '@chalkpost/shell-contract';
import { Dialog, DialogForm, TextField } from '@chalkpost/ui';
import { useState, type ReactNode } from 'react';
import { useWallClock } from '../dates/use-wall-clock';
import { FieldPair } from '../field-pair';
import { StepDates } from '../plans/step-dates';
import type { RunDialogProps } from './run-dialogs';

export function ShiftDialog({ run, onClose }: RunDialogProps): ReactNode {
  const { notify } = useShell();
  const today = useWallClock().now.date;
  const toCome = datedStepsToCome(run);
  const [from, setFrom] = useState(toCome.map(({ sendDate }) => sendDate).sort()[0] ?? today);
  const [typed, setTyped] = useState('7');
  const days = Number(typed);
  const moving = stepsToShift(run, from);
  const problems = problemsOf(from, days, moving, today);
  const complete = !problems.from && !problems.days;

  const shift = useCommand(
    (body: { from: string; days: number }, headers) =>
      api.POST('/runs/{id}/shift', { params: { path: { id: run.id } }, body, headers }),
    {
      onSuccess: () => {
        notify({ tone: 'success', message: `Plan shifted by ${counted(Math.abs(days), 'day')}` });
        onClose();
      },
    },
  );

  return (
    <Dialog
      title="Shift for a Holiday"
      description="Moves the steps that have not been sent. Sent homework keeps its due date."
      onClose={onClose}
    >
      <DialogForm
        submitLabel="Shift Plan"
        incomplete={!complete}
        command={shift}
        onSubmit={() => shift.run({ from, days })}
        onCancel={onClose}
      >
        <FieldPair>
          <TextField
            label="From"
            hint="The holiday’s first day."
            type="date"
            max={LAST_DATE}
            value={from}
            error={problems.from}
            onChange={({ target }) => setFrom(target.value)}
          />
          <TextField
            label="Days"
            hint="Less than 0 moves them earlier."
            type="number"
            min={-limits.runDays}
            max={limits.runDays}
            value={typed}
            error={problems.days}
            onChange={({ target }) => setTyped(target.value)}
          />
        </FieldPair>
        {complete && (
          <StepDates
            label="New Dates"
            steps={moving.map((step) => ({ ...step, sendDate: addDays(step.sendDate, days) }))}
          />
        )}
      </DialogForm>
    </Dialog>
  );
}

function problemsOf(
  from: string,
  days: number,
  moving: { sendDate: string }[],
  today: string,
): Partial<Record<'from' | 'days', { message: string }>> {
  if (!from) return { from: { message: 'Please select a day' } };
  if (moving.length === 0) return { from: { message: 'No step is to be sent from this day on' } };
  if (!Number.isInteger(days) || days === 0 || Math.abs(days) > limits.runDays)
    return { days: { message: `Please enter a whole number of days, from 1 to ${limits.runDays}` } };
  return dayPassedByShift(moving, days, today)
    ? { days: { message: 'That would move a step to a day that has passed' } }
    : {};
}
