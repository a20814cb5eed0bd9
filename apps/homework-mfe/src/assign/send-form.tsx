import { statusOf, useCommand, type Assignment, type NewInstance } from '@chalkpost/api-client';
import { useShell } from '@chalkpost/shell-contract';
import { Alert, DialogForm, Row, useDraftName } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { useWallClock } from '../dates/use-wall-clock';
import { isoWallTime } from '../dates/wall-times';
import type { HomeworkDraft } from '../editor/use-homework-draft';
import { PreviewButton } from '../preview/mail-preview';
import { useAlreadyAssigned } from './already-assigned';
import { BackButton } from './back-button';
import { LimitWarning } from './limit-warning';
import { NoLinkWarning } from './no-link-warning';
import { repeatProblems } from './repeat';
import { scheduleProblems, sendTime } from './schedule';
import { ScheduleFields } from './schedule-fields';
import { confirmation, post, requestFor } from './send-request';
import type { Target } from './target';
import { useSchedule } from './use-schedule';

export interface SendStepProps {
  target: Target;
  onBack: () => void;
  onClose: () => void;
}

interface SendFormProps extends SendStepProps {
  /** Missing until the homework has been chosen or written. */
  homework: Pick<NewInstance, 'assignmentId' | 'quick'> | undefined;
  type: Assignment['type'] | undefined;
  /** The text of quick homework. */
  draft?: HomeworkDraft;
  children?: ReactNode;
}

const failures = {
  quick: 'Failed to create and send assignment',
  group: 'Failed to assign homework to group',
  person: 'Failed to assign homework to student',
};

/** The last step of every way to assign: when it is sent, when it is due, and the button that sends it. */
export function SendForm(props: SendFormProps): ReactNode {
  const { target, homework, type, draft, onBack, onClose, children } = props;
  const { notify } = useShell();
  const { now } = useWallClock();
  const existingName = useDraftName(`existing:${target.id}`);
  const storageName = draft?.storageName ?? existingName;
  const [schedule, changeSchedule] = useSchedule(`${storageName}:schedule`, now, { quick: Boolean(draft) });
  const weekly = schedule.timing === 'weekly';
  const problems = weekly ? {} : scheduleProblems(schedule, now);
  const later = sendTime(schedule);

  const already = useAlreadyAssigned({ assignmentId: homework?.assignmentId }, target);

  const assign = useCommand(post, {
    draftName: storageName,
    onSuccess: () => {
      draft?.confirm();
      notify({ tone: 'success', message: confirmation(target, schedule) });
      onClose();
    },
    onError: () => notify({ tone: 'error', message: failures[draft ? 'quick' : target.kind] }),
  });

  const complete =
    homework !== undefined &&
    Object.keys(weekly ? repeatProblems(schedule.repeat, now) : problems).length === 0;
  const request = complete ? requestFor({ ...homework, ...target.audience }, schedule, now) : undefined;
  const refusedByPlan = statusOf(assign.error) === 402;
  const send = () => request && assign.run(request.repeat ?? request.instance);

  return (
    <DialogForm
      submitLabel={later || weekly ? 'Schedule Homework' : 'Send Homework'}
      incomplete={!complete || target.size === 0 || already.checking}
      command={assign}
      onSubmit={draft ? draft.form.handleSubmit(send) : send}
      onCancel={() => {
        draft?.discard();
        onClose();
      }}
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
      {already.warning}
      <ScheduleFields
        schedule={schedule}
        problems={problems}
        expectsWork={type !== 'none'}
        mayRepeat={!draft}
        onChange={changeSchedule}
      />
      <Row>
        <PreviewButton body={request?.instance} />
      </Row>
      <NoLinkWarning />
      {target.size > 0 && !problems.sendDate && !refusedByPlan && (!weekly || request) && (
        <LimitWarning
          {...target.audience}
          scheduledSendDate={weekly ? request?.instance.scheduledSendDate : later && isoWallTime(later)}
        />
      )}
    </DialogForm>
  );
}
