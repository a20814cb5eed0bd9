import type { InstanceEvent } from '@chalkpost/homework';
import { column, defineTable, type Projection } from '@chalkpost/projections';
import type { RunEvent } from '../runs/run-events.rules';

/** By instance or run, the last revision that moved, renamed or canceled a due time. Calendars want a number that only rises. */
export const dueRevisionTable = defineTable(
  'dueRevisions',
  {
    id: column.uuid,
    teacher: column.uuid,
    revision: column.integer,
  },
  { key: ['id'] },
);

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
  statements: [dueRevisionTable.create],

  project(event, rows) {
    const { streamId: id, teacher, revision } = event;
    if (moving.has(event.type) || (event.type === 'WorkReviewed' && event.data.redoBy))
      rows.put(dueRevisionTable, { id, teacher, revision });
  },
};
