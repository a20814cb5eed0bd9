import { counted, zoneName } from '@chalkpost/contract';
import type {
  AssignmentEvent,
  FileEvent,
  PlanEvent,
  RemovalEvent,
  RunEvent,
  SkipReason,
} from '@chalkpost/domain';
import { because } from './instance';
import type { Wordings } from './phrases';

const skipReasons: Record<SkipReason, string> = {
  'by-teacher': 'the teacher skipped the week',
  paused: 'it was paused',
  missed: 'Chalkpost was not running until after the due date',
  'plan-limit': 'a monthly limit had been reached',
  'assignment-deleted': 'the homework was deleted',
  'no-recipients': 'there was nobody to send it to',
  declined: 'the teacher chose not to send it',
};

/** Writing homework and planning it. */
export const homeworkWordings: Wordings<AssignmentEvent | FileEvent | PlanEvent | RemovalEvent | RunEvent> = {
  AssignmentCreated: { label: 'Homework written', words: ({ text }) => `"${text.title}" was written` },
  AssignmentEdited: { label: 'Homework edited', words: ({ text }) => `"${text.title}" was edited` },
  AssignmentDeleted: { label: 'Homework deleted', words: (_, say) => `${say.it} was deleted` },
  FileUploaded: { label: 'File uploaded', words: ({ text }) => `The file "${text.name}" was uploaded` },
  FilesRemoved: {
    label: 'Files removed',
    words: ({ data: { fileIds } }) => `${counted(fileIds.length, 'file was', 'files were')} removed`,
  },
  PlanSaved: {
    label: 'Plan saved',
    words: ({ data, text }) => `The plan "${text.name}" was ${data.isNew ? 'written' : 'edited'}`,
  },
  PlanDeleted: { label: 'Plan deleted', words: (_, say) => `The plan ${say.it} was deleted` },
  PlanAssigned: {
    label: 'Plan assigned',
    words: ({ data }, say) => `The plan ${say.it} was assigned to ${say.audience(data)}`,
  },
  RepeatStarted: {
    label: 'Weekly repeat set',
    words: ({ data }, say) => `${say.it} was set to go to ${say.audience(data)} every week`,
  },
  StepSent: {
    label: 'Step assigned',
    words: ({ data }, say) => `Step ${data.step + 1} of ${say.it} became a sending`,
  },
  StepsMoved: {
    label: 'Steps moved',
    words: ({ data }, say) => `${counted(data.moves.length, 'step')} of ${say.it} moved`,
  },
  StepsSkipped: {
    label: 'Steps skipped',
    words: ({ data }, say) =>
      `${say.it} ${data.held ? 'held' : 'skipped'} ${counted(data.steps.length, 'step')}, since ${skipReasons[data.reason]}`,
  },
  HeldStepReleased: {
    label: 'Held step released',
    words: ({ data }, say) =>
      `Step ${data.step + 1} of ${say.it} was set to leave at once, due ${say.time(data.dueDate)}`,
  },
  StepUnblocked: {
    label: 'Step unblocked',
    words: ({ data }, say) =>
      `Step ${data.step + 1} of ${say.it} was set to go to ${say.people(data.personIds)} without the step before`,
  },
  StepWaived: {
    label: 'Step skipped for some',
    words: ({ data }, say) =>
      `Step ${data.step + 1} of ${say.it} was skipped for ${say.people(data.personIds)}`,
  },
  RunZoneChanged: {
    label: 'Schedule moved to a zone',
    words: ({ data }, say) => `The schedule of ${say.it} was moved to ${zoneName(data.timeZone)}`,
  },
  SkipsAnnounced: {
    label: 'Skipped steps reported',
    words: ({ data }, say) =>
      `The teacher ${data.outcome === 'sent' ? 'was' : 'was not'} told of skipped steps of ${say.it}`,
  },
  RunPaused: { label: 'Schedule paused', words: (_, say) => `The schedule of ${say.it} was paused` },
  RunResumed: { label: 'Schedule resumed', words: (_, say) => `The schedule of ${say.it} was resumed` },
  RunCanceled: {
    label: 'Schedule canceled',
    words: ({ data }, say) => `The schedule of ${say.it} was canceled${because[data.reason]}`,
  },
};
