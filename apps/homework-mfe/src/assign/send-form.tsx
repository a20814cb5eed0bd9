import { api, useCommand, useInstallation, type NewInstance } from '@chalkpost/api-client';
import { useShell } from '@chalkpost/shell-contract';
import { Alert, DialogForm } from '@chalkpost/ui';
import { useState, type ReactNode } from 'react';
import type { HomeworkDraft } from '../editor/use-homework-draft';
import { BackButton } from './back-button';
import { defaultSchedule, scheduleProblems, scheduleRequest, sendTime } from './schedule';
import { ScheduleFields } from './schedule-fields';
import { describeTarget, type Target } from './target';
import { describeWallTime, wallTime } from './wall-clock';

export interface SendStepProps {
  target: Target;
  onBack: () => void;
  onClose: () => void;
}

interface SendFormProps extends SendStepProps {
  /** Missing until the homework has been chosen or written. */
  homework: Pick<NewInstance, 'assignmentId' | 'quick'> | undefined;
  /** The text of quick homework. */
  draft?: HomeworkDraft;
  children?: ReactNode;
}

/** The last step of every way to assign: when it leaves, when it is due, and the button that sends it. */
export function SendForm({ target, homework, draft, onBack, onClose, children }: SendFormProps): ReactNode {
  const { session, notify } = useShell();
  const installation = useInstallation();
  const [now] = useState(() => wallTime(Date.now(), session.timeZone));
  const [schedule, setSchedule] = useState(() => defaultSchedule(now, { quick: Boolean(draft) }));
  const problems = scheduleProblems(schedule, now);
  const later = sendTime(schedule);

  const assign = useCommand((body: NewInstance, headers) => api.POST('/instances', { body, headers }), {
    draftName: draft?.storageName,
    onSuccess: () => {
      draft?.confirm();
      const message = later
        ? `Assignment scheduled for ${describeTarget(target)} for ${describeWallTime(later)}`
        : `Assignment queued for ${describeTarget(target)} for immediate delivery`;
      notify({ tone: 'success', message });
      onClose();
    },
  });

  function send() {
    const recipients = target.kind === 'group' ? { groupId: target.id } : { personId: target.id };
    assign.run({ ...homework, ...recipients, ...scheduleRequest(schedule) });
  }

  return (
    <DialogForm
      submitLabel={later ? 'Schedule Homework' : 'Send Homework'}
      incomplete={!homework || target.size === 0 || Object.keys(problems).length > 0}
      command={assign}
      onSubmit={draft ? draft.form.handleSubmit(send) : send}
      onCancel={onClose}
      aside={<BackButton onClick={onBack} />}
    >
      {target.size === 0 && (
        <Alert tone="warning">
          {draft
            ? `The group "${target.name}" has no members. Please add members to the group before sending assignments.`
            : 'This group has no members to assign homework to'}
        </Alert>
      )}
      {children}
      <ScheduleFields
        schedule={schedule}
        problems={problems}
        today={now.date}
        onChange={(change) => setSchedule({ ...schedule, ...change })}
      />
      {installation?.studentLinks === false && (
        <Alert tone="warning">
          Chalkpost runs at an address that only this computer can open, so the email will have no link to
          hand in. It asks students to reply instead. Set PUBLIC_URL to a public address to change that.
        </Alert>
      )}
    </DialogForm>
  );
}
