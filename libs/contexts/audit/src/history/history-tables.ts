import { parseStreamName } from '@chalkpost/event-store';
import { annotationStream, type WorkId } from '@chalkpost/homework';
import { column, defineTable, type Projected, type Projection } from '@chalkpost/projections';
import type { DomainEvent } from './all-events';
import { stepKindOf } from './describe';

/** The log has no index by teacher. This is one: it says where each event is, and holds none of its text. */
export const historyTable = defineTable(
  'history',
  {
    position: column.sortableText,
    teacher: column.uuid,
    id: column.uuid,
    stream: column.sortableText,
    /** The id in the name of an assignment's, an instance's or a run's stream, or the instance that ink belongs to. */
    homeworkId: column.uuid.orNull(),
    revision: column.integer,
    type: column.sortableText,
    /** What kind of step of Chalkpost's own it is. Null for an act or a failure. */
    step: column.text.orNull(),
    occurredAt: column.time,
  },
  { key: ['position'] },
);

/** The people, groups and assignments that each event names. */
export const mentionTable = defineTable(
  'mentions',
  {
    subject: column.uuid,
    position: column.sortableText,
    teacher: column.uuid,
  },
  { key: ['subject', 'position'] },
);

export const historyProjection: Projection<DomainEvent> = {
  statements: [
    historyTable.create,
    `create index on history (id)`,
    `create index on history (homework_id) where homework_id is not null`,
    `create index on history (teacher, position)`,
    `create index on history (teacher, position) where step is null`,
    `create index on history (teacher, type, position)`,
    `create index on history (teacher, position) where type like 'Instance%'`,
    `create index on history (teacher, occurred_at)`,
    mentionTable.create,
  ],

  project(event, rows) {
    const { position, teacher, id, stream, revision, type, occurredAt } = event;
    const homeworkId = homeworkOf(event);
    const step = stepKindOf(event);
    rows.put(historyTable, { position, teacher, id, stream, homeworkId, revision, type, step, occurredAt });
    for (const subject of subjectsOf(event)) rows.put(mentionTable, { subject, position, teacher });
  },
};

function homeworkOf({ stream, streamId, data }: Projected<DomainEvent>): string | null {
  const { kind } = parseStreamName(stream);
  if (kind === annotationStream.name) return (data as WorkId).instanceId;
  return ['assignment', 'instance', 'run'].includes(kind) ? streamId : null;
}

interface Naming {
  personId?: string | null;
  personIds?: string[];
  groupId?: string;
  groupIds?: string[];
  assignmentId?: string;
  steps?: (number | { assignmentId: string })[];
  terms?: Naming;
}

function subjectsOf({ data }: Projected<DomainEvent>): string[] {
  const named = (data as Naming).terms ?? (data as Naming);
  const { personId, personIds, groupId, groupIds, assignmentId, steps = [] } = named;
  const inSteps = steps.map((step) => (typeof step === 'number' ? undefined : step.assignmentId));
  return [personId, personIds, groupId, groupIds, assignmentId, inSteps].flat().filter((id) => id != null);
}
