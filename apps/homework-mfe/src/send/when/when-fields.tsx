import type { PreviewRequest } from '@chalkpost/api-client';
import { Muted, Row, Stack } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { scheduleProblems, type Schedule } from '../../assign/schedule';
import { ScheduleFields } from '../../assign/schedule-fields';
import { useWallClock } from '../../dates/use-wall-clock';
import { isWritten } from '../../editor/homework-text';
import { StartFields } from '../../plans/start-fields';
import { PreviewButton } from '../../preview/mail-preview';
import { noteDueDate } from '../due-dates';
import type { WhenProps } from './when';

export function WhenFields(props: WhenProps): ReactNode {
  const { choices, choose, content, proposal } = props;
  const { kind, schedule } = proposal;
  const { now } = useWallClock();
  const change = (changes: Partial<Schedule>) =>
    choose({ schedule: { ...choices.schedule, ...noteDueDate(changes, schedule) } });

  if (kind === 'plan')
    return (
      <Stack>
        <StartFields
          steps={content.plan?.steps ?? []}
          start={proposal.planStart}
          reminderDays={schedule.reminderDays}
          onStart={(planStart) => choose({ planStart })}
          onReminderDays={(reminderDays) => change({ reminderDays })}
        />
      </Stack>
    );

  const hasOwnDays =
    kind === 'once' && choices.groups.some(({ id }) => proposal.dueDateOf(id) !== schedule.due.date);
  return (
    <Stack>
      <ScheduleFields
        schedule={schedule}
        problems={kind === 'once' ? scheduleProblems(schedule, now) : {}}
        expectsWork={content.type !== 'none'}
        mayRepeat
        onChange={change}
      />
      {hasOwnDays && <Muted>A group is due on the day that its own row shows.</Muted>}
      {kind === 'weekly' && !choices.picked && <Muted>Homework that repeats is kept in your library.</Muted>}
      <Row>
        <PreviewButton body={previewOf(props)} />
      </Row>
    </Stack>
  );
}

/** The mail of the first sending. Until there is one, and for a repeat, it has an example student and date. */
function previewOf({ content: { subject, draft }, proposal }: WhenProps): PreviewRequest | undefined {
  if ('planId' in subject || ('quick' in subject && !isWritten(draft.values))) return undefined;
  const homework = 'quick' in subject ? { quick: subject.quick } : subject;
  const [first] = proposal.sendings;
  if (!first || proposal.problem || !('dueDate' in first.terms)) return homework;
  const { groupIds, personIds } = first.audience;
  return { ...first.terms, ...homework, ...(groupIds ? { groupIds } : { personId: personIds?.[0] }) };
}
