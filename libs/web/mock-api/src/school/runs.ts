import type { HomeworkPlan, Run, RunStart, RunStep } from '@chalkpost/api-client';
import { DateTime } from 'luxon';
import { addInstance, newId } from './changes';
import { byId, type School } from './school';
import { fromNow, instant } from './times';

type Outline = Pick<Run, 'planId' | 'title' | 'weekdays'> & { id?: string; steps: HomeworkPlan['steps'] };

export function daysAfter(date: string, days: number): string {
  return DateTime.fromISO(date).plus({ days }).toFormat('yyyy-MM-dd');
}

/** The steps whose time has come are sent at once. Later steps are never sent. */
export function addRun(school: School, { id = newId(), steps, ...outline }: Outline, start: RunStart): Run {
  const {
    startDate,
    sendTime = '09:00',
    personId = null,
    remindersEnabled = true,
    reminderFrequencyDays = 3,
  } = start;
  const groupIds = start.groupIds ?? (start.groupId ? [start.groupId] : []);

  function toStep(
    { daysAfterStart, assignmentId, title, dueAfterDays }: Outline['steps'][number],
    step: number,
  ): RunStep {
    const sendDate = daysAfterStart === null ? null : daysAfter(startDate, daysAfterStart);
    const sendAt = sendDate && instant(school, `${sendDate}T${sendTime}`);
    const dueDate = sendDate && instant(school, daysAfter(sendDate, dueAfterDays));
    const instance =
      sendAt && dueDate && sendAt <= fromNow()
        ? addInstance(school, {
            ...start,
            id: `${id}-${step}`,
            runId: id,
            assignmentId,
            scheduledSendDate: sendAt,
            dueDate,
          })
        : undefined;
    return {
      step,
      assignmentId,
      title,
      dueAfterDays,
      sendDate,
      sendAt,
      dueDate,
      instanceId: instance?.id ?? null,
      mailed: instance !== undefined,
      assignmentDeleted: false,
      newDueDate: null,
      skipped: null,
      held: false,
      canceled: false,
      stuckCount: 0,
      expectsWork: true,
      recipientCount: 0,
      submittedCount: 0,
      allowedActions: [],
    };
  }

  const run: Run = {
    ...outline,
    id,
    personId,
    personName: personId && byId(school.people, personId).fullName,
    groups: groupIds.map((groupId) => ({ id: groupId, name: byId(school.groups, groupId).name })),
    status: 'running',
    timeZone: school.teacher.timeZone,
    sendTime,
    remindersEnabled,
    reminderFrequencyDays,
    nextSendAt: null,
    allowedActions: [],
    steps: steps.map(toStep),
    createdAt: fromNow(),
  };
  school.runs.unshift(run);
  return run;
}
