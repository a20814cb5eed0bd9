import { parseStreamName } from '@chalkpost/event-store';
import type { Projected, Projection, Table } from '@chalkpost/projections';
import type { DomainEvent } from './all-events';

interface HistoryRow {
  position: string;
  teacher: string;
  id: string;
  stream: string;
  /** The id in the name of an assignment's, an instance's or a run's stream. */
  homeworkId: string | null;
  revision: number;
  type: string;
  occurredAt: string;
}

interface MentionRow {
  subject: string;
  position: string;
  teacher: string;
}

/** The log has no index by teacher. This is one: it says where each event is, and holds none of its text. */
const history: Table<HistoryRow> = { name: 'history', key: ['position'] };
/** The people, groups and assignments that each event names. */
const mentions: Table<MentionRow> = { name: 'mentions', key: ['subject', 'position'] };

export const historyProjection: Projection<DomainEvent> = {
  statements: [
    `create table history (
      position text collate "C" primary key, teacher uuid, id uuid, stream text collate "C", homework_id uuid,
      revision integer, type text collate "C", occurred_at timestamptz
    )`,
    `create index on history (id)`,
    `create index on history (homework_id) where homework_id is not null`,
    `create index on history (teacher, position)`,
    `create index on history (teacher, type, position)`,
    `create index on history (teacher, position) where type like 'Instance%'`,
    `create index on history (teacher, occurred_at)`,
    `create table mentions (subject uuid, position text collate "C", teacher uuid, primary key (subject, position))`,
  ],

  project(event, rows) {
    const { position, teacher, id, stream, revision, type, occurredAt } = event;
    const homeworkId = ['assignment', 'instance', 'run'].includes(parseStreamName(stream).kind)
      ? event.streamId
      : null;
    rows.put(history, { position, teacher, id, stream, homeworkId, revision, type, occurredAt });
    for (const subject of subjectsOf(event)) rows.put(mentions, { subject, position, teacher });
  },
};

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
