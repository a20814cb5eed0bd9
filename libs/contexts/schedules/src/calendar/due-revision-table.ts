import { instanceEvents, type InstanceEvent } from '@chalkpost/homework';
import type { CalendarEntry } from '@chalkpost/kernel';
import { column, defineTable, type Projection } from '@chalkpost/projections';
import { runEvents } from '../runs/run-event-table.rules';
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

const entries: Partial<Record<string, CalendarEntry<never>>> = { ...instanceEvents, ...runEvents };

/** The events of other streams have no entry here. */
function changesCalendar(event: InstanceEvent | RunEvent): boolean {
  const changes = entries[event.type]?.changesCalendar ?? false;
  return typeof changes === 'function' ? changes(event as never) : changes;
}

export const dueRevisionProjection: Projection<InstanceEvent | RunEvent> = {
  statements: [dueRevisionTable.create],

  project(event, rows) {
    const { streamId: id, teacher, revision } = event;
    if (changesCalendar(event)) rows.put(dueRevisionTable, { id, teacher, revision });
  },
};
