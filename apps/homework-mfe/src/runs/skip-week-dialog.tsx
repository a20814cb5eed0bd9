import { api, useCommand } from '@chalkpost/api-client';
import { datedStepsToCome, formatDay } from '@chalkpost/contract';
import { useShell } from '@chalkpost/shell-contract';
import { Dialog, DialogForm, SelectField } from '@chalkpost/ui';
import { useState, type ReactNode } from 'react';
import { inWeeks } from '../assign/repeat';
import type { RunDialogProps } from './run-dialogs';

export function SkipWeekDialog({ run, onClose }: RunDialogProps): ReactNode {
  const { notify } = useShell();
  // The choices stay as they were, so that a live refresh cannot put another week under the button.
  const [weeks] = useState(() => inWeeks(datedStepsToCome(run).map(({ sendDate }) => sendDate)));
  const [week, setWeek] = useState(weeks[0]?.monday ?? '');
  const leftOut = weeks
    .find(({ monday }) => monday === week)
    ?.dates.map((date) => formatDay(date, { year: false }));

  const skip = useCommand(
    (body: { week: string }, headers) =>
      api.POST('/runs/{id}/skip-week', { params: { path: { id: run.id } }, body, headers }),
    {
      onSuccess: () => {
        notify({ tone: 'success', message: `The week of ${formatDay(week)} is skipped` });
        onClose();
      },
    },
  );

  return (
    <Dialog
      title="Skip a Week"
      description="Nothing is sent in that week. This cannot be undone."
      onClose={onClose}
    >
      <DialogForm
        submitLabel="Skip Week"
        incomplete={!leftOut}
        command={skip}
        onSubmit={() => skip.run({ week })}
        onCancel={onClose}
      >
        <SelectField
          label="Week"
          hint={leftOut && `Leaves out ${leftOut.join(' · ')}`}
          value={week}
          onChange={({ target }) => setWeek(target.value)}
        >
          {weeks.map(({ monday }) => (
            <option key={monday} value={monday}>
              Week of {formatDay(monday)}
            </option>
          ))}
        </SelectField>
      </DialogForm>
    </Dialog>
  );
}
