import { parseStreamName } from '@chalkpost/event-store';
import { assignmentStream, instanceStream } from '@chalkpost/homework';
import type { ActivitySubject } from '@chalkpost/kernel';
import type { Projected, Projection, Table } from '@chalkpost/projections';
import type { Fact } from '@chalkpost/rules';
import { runStream } from '@chalkpost/schedules';
import { eventEntries, type DomainEvent } from '../history/all-events';

/** Only ids: names are joined in when the feed is read, so it holds nothing to erase or bring up to date. */
interface ActivityRow {
  id: string;
  teacher: string;
  /** The event's type, or the variant of its wording. */
  happening: string;
  actorId: string;
  personId: string | null;
  groupId: string | null;
  assignmentId: string | null;
  instanceId: string | null;
  runId: string | null;
  count: number | null;
  personIds: string[] | null;
  position: string;
  createdAt: string;
}

const activity: Table<ActivityRow> = { name: 'activity', key: ['id'] };

export const activityProjection: Projection<DomainEvent> = {
  statements: [
    `create table activity (
      id text collate "C" primary key, teacher uuid, happening text, actor_id text,
      person_id uuid, group_id uuid, assignment_id uuid, instance_id uuid, run_id uuid, count integer,
      person_ids uuid[], position text collate "C", created_at timestamptz
    )`,
    `create index on activity (teacher, position)`,
    ...['person_id', 'group_id', 'assignment_id', 'instance_id'].map(
      (column) => `create index on activity (${column}) where ${column} is not null`,
    ),
  ],

  project(event, rows) {
    if (event.type === 'PersonDeleted' && event.data.mergedInto)
      rows.updateWhere(activity, { personId: event.data.personId }, { personId: event.data.mergedInto });
    const entry = entryFor(event);
    if (!entry) return;
    const { id, teacher, actor: actorId, position, occurredAt: createdAt } = event;
    const { kind } = parseStreamName(event.stream);
    const idIf = (stream: { name: string }): string | null => (kind === stream.name ? event.streamId : null);
    rows.put(activity, {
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
