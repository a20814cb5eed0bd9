import { answer, api, useCommand, type HomeworkPlan, type RunStart } from '@chalkpost/api-client';
import { runAddress, USUAL_REMINDER_DAYS } from '@chalkpost/contract';
import { useShell } from '@chalkpost/shell-contract';
import { Alert, DialogForm, useDraftName } from '@chalkpost/ui';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { useAlreadyAssigned } from '../assign/already-assigned';
import { BackButton } from '../assign/back-button';
import { defaultStart, startProblem } from '../assign/run-start';
import { reminderRequest, type ReminderDays } from '../assign/schedule';
import type { SendStepProps } from '../assign/send-form';
import { describeTarget } from '../assign/target';
import { useWallClock } from '../dates/use-wall-clock';
import { StartFields } from './start-fields';

export function StartForm({
  plan,
  target,
  onBack,
  onClose,
}: SendStepProps & { plan: HomeworkPlan }): ReactNode {
  const { notify } = useShell();
  const navigate = useNavigate();
  const { now } = useWallClock();
  const [start, setStart] = useState(() => defaultStart(now));
  const [reminderDays, setReminderDays] = useState<ReminderDays>(USUAL_REMINDER_DAYS);
  const draftName = useDraftName(`assign-plan:${plan.id}`);
  const problem = startProblem(start, now);
  const gone = plan.steps.find(({ assignmentDeleted }) => assignmentDeleted);

  const already = useAlreadyAssigned({ planId: plan.id }, target);

  const assign = useCommand(
    (body: RunStart, headers) =>
      answer(api.POST('/plans/{id}/assign', { params: { path: { id: plan.id } }, body, headers })),
    {
      draftName,
      onSuccess: ({ id }) => {
        notify({ tone: 'success', message: `Plan assigned to ${describeTarget(target)}` });
        void navigate(runAddress(id), { replace: true });
      },
      onError: () => notify({ tone: 'error', message: 'Failed to assign the plan' }),
    },
  );

  return (
    <DialogForm
      submitLabel="Assign Plan"
      incomplete={Boolean(problem ?? gone) || target.size === 0 || already.checking}
      command={assign}
      onSubmit={() =>
        assign.run({
          ...target.audience,
          startDate: start.date,
          sendTime: start.time,
          ...reminderRequest(reminderDays),
        })
      }
      onCancel={onClose}
      aside={<BackButton onClick={onBack} />}
    >
      {target.size === 0 && <Alert tone="warning">This group has no members to assign homework to</Alert>}
      {already.warning}
      {gone && (
        <Alert tone="warning">{`"${gone.title}" has been deleted. Take it out of the plan first.`}</Alert>
      )}
      <StartFields
        steps={plan.steps}
        start={start}
        reminderDays={reminderDays}
        onStart={setStart}
        onReminderDays={setReminderDays}
      />
    </DialogForm>
  );
}
