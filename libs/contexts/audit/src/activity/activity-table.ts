import { parseStreamName } from '@chalkpost/event-store';
import { assignmentStream, instanceStream } from '@chalkpost/homework';
import type { ActivitySubject } from '@chalkpost/kernel';
import { column, defineTable, type Projected, type Projection } from '@chalkpost/projections';
import type { Fact } from '@chalkpost/rules';
import { runStream } from '@chalkpost/schedules';
import { eventEntries, type DomainEvent } from '../history/all-events';

/** Only ids: names are joined in when the feed is read, so it holds nothing to erase or bring up to date. */
export const activityTable = defineTable(
  'activity',
  {
    id: column.sortableText,
    teacher: column.uuid,
    /** The event's type, or the variant of its wording. */
    happening: column.text,
    actorId: column.text,
    personId: column.uuid.orNull(),
    groupId: column.uuid.orNull(),
    assignmentId: column.uuid.orNull(),
    instanceId: column.uuid.orNull(),
    runId: column.uuid.orNull(),
    count: column.integer.orNull(),
    personIds: column.uuids.orNull(),
    position: column.sortableText,
    createdAt: column.time,
  },
  { key: ['id'] },
);

export const activityProjection: Projection<DomainEvent> = {
  statements: [
    activityTable.create,
    `create index on activity (teacher, position)`,
    ...['person_id', 'group_id', 'assignment_id', 'instance_id'].map(
      (column) => `create index on activity (${column}) where ${column} is not null`,
    ),
  ],

  project(event, rows) {
    if (event.type === 'PersonDeleted' && event.data.mergedInto)
      rows.updateWhere(activityTable, { personId: event.data.personId }, { personId: event.data.mergedInto });
    const entry = entryFor(event);
    if (!entry) return;
    const { id, teacher, actor: actorId, position, occurredAt: createdAt } = event;
    const { kind } = parseStreamName(event.stream);
    const idIf = (stream: { name: string }): string | null => (kind === stream.name ? event.streamId : null);
    rows.put(activityTable, {
      ...{ id, teacher, actorId, position, createdAt },
      ...{ instanceId: idIf(instanceStream), runId: idIf(runStream), assignmentId: idIf(assignmentStream) },
      ...{ personId: null, groupId: null, count: null, personIds: null },
      ...entry,
    });
  },
};

function entryFor(event: Projected<Fact>): (ActivitySubject & { happening: string }) | undefined {
  const shown = eventEntries.get(event.type)?.activity;
  const subject = shown && (shown.about ? shown.about(event) : {});
  if (!subject) return undefined;
  const { variant: happening = event.type, ...ids } = subject as ActivitySubject & { variant?: string };
  return { happening, ...ids };
}
