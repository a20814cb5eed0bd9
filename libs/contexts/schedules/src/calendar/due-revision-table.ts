import type { InstanceEvent } from '@chalkpost/homework';
import type { Projection, Table } from '@chalkpost/projections';
import type { RunEvent } from '../runs/run-events.rules';

/** By sending or run, the last revision that moved, renamed or canceled a due time. Calendars want a number that only rises. */
const dueRevisions: Table<{ id: string; teacher: string; revision: number }> = {
  name: 'due_revisions',
  key: ['id'],
};

const moving = new Set<(InstanceEvent | RunEvent)['type']>([
  'InstanceRescheduled',
  'InstanceExtended',
  'InstanceCorrected',
  'DueDateCorrected',
  'InstanceCanceled',
  'RecipientsExtended',
  'RecipientsCanceled',
  'RecipientsRestored',
  'StepsMoved',
  'StepsSkipped',
  'HeldStepReleased',
  'RunZoneChanged',
  'RunResumed',
  'RunCanceled',
]);

export const dueRevisionProjection: Projection<InstanceEvent | RunEvent> = {
  statements: [`create table due_revisions (id uuid primary key, teacher uuid, revision integer)`],

  project(event, rows) {
    const { streamId: id, teacher, revision } = event;
    if (moving.has(event.type) || (event.type === 'WorkReviewed' && event.data.redoBy))
      rows.put(dueRevisions, { id, teacher, revision });
  },
};
