import type { AssignmentEvent, FileEvent, PlanEvent, RunEvent, SkipReason } from '@chalkpost/domain';
import { because } from './instance';
import { counted, type Wordings } from './phrases';

const skipReasons: Record<SkipReason, string> = {
  'by-teacher': 'the teacher skipped the week',
  paused: 'it was paused',
  missed: 'Chalkpost was not running until after the due date',
  'plan-limit': 'a monthly limit had been reached',
  'assignment-deleted': 'the homework was deleted',
  'no-recipients': 'there was nobody to send it to',
};

/** Writing homework and planning it. */
export const homeworkWordings: Wordings<AssignmentEvent | FileEvent | PlanEvent | RunEvent> = {
  AssignmentCreated: ['Homework written', ({ text }) => `"${text.title}" was written`],
  AssignmentEdited: ['Homework edited', ({ text }) => `"${text.title}" was edited`],
  AssignmentDeleted: ['Homework deleted', (_, say) => `${say.it} was deleted`],
  FileUploaded: ['File uploaded', ({ text }) => `The file "${text.name}" was uploaded`],
  PlanSaved: [
    'Plan saved',
    ({ data, text }) => `The plan "${text.name}" was ${data.isNew ? 'written' : 'edited'}`,
  ],
  PlanDeleted: ['Plan deleted', (_, say) => `The plan ${say.it} was deleted`],
  PlanAssigned: [
    'Plan assigned',
    ({ data }, say) => `The plan ${say.it} was assigned to ${say.audience(data)}`,
  ],
  RepeatStarted: [
    'Weekly repeat set',
    ({ data }, say) => `${say.it} was set to go to ${say.audience(data)} every week`,
  ],
  StepSent: ['Step sent', ({ data }, say) => `Step ${data.step + 1} of ${say.it} became a sending`],
  StepsMoved: ['Steps moved', ({ data }, say) => `${counted(data.moves.length, 'step')} of ${say.it} moved`],
  StepsSkipped: [
    'Steps skipped',
    ({ data }, say) =>
      `${say.it} skipped ${counted(data.steps.length, 'step')}, since ${skipReasons[data.reason]}`,
  ],
  SkipsAnnounced: [
    'Skipped steps reported',
    ({ data }, say) =>
      `The teacher ${data.outcome === 'sent' ? 'was' : 'was not'} told of skipped steps of ${say.it}`,
  ],
  RunPaused: ['Schedule paused', (_, say) => `The schedule of ${say.it} was paused`],
  RunResumed: ['Schedule resumed', (_, say) => `The schedule of ${say.it} was resumed`],
  RunCanceled: [
    'Schedule canceled',
    ({ data }, say) => `The schedule of ${say.it} was canceled${because[data.reason]}`,
  ],
};
