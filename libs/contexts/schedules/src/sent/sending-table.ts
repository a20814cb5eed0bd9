import { parseStreamName } from '@chalkpost/event-store';
import { instanceStream, type InstanceEvent } from '@chalkpost/homework';
import { column, defineTable, type Projection } from '@chalkpost/projections';
import type { RosterEvent } from '@chalkpost/roster';
import { recount, type Bucket } from './recount';

/**
 * What each instance adds up to, as a whole and in each group's part. Sent reads a page of these by an index, and so
 * never counts recipients, however many there are.
 */
export const sendingTable = defineTable(
  'sendings',
  {
    instanceId: column.uuid,
    /** `WHOLE` in the row that counts every recipient. */
    groupId: column.uuid,
    teacher: column.uuid,
    /** Whose title it shows: its own or, until it has left, its assignment's. */
    titleId: column.uuid,
    stage: column.text.of<'coming' | 'sent' | 'canceled'>(),
    dueDate: column.time,
    /** Null once it has left, and while it is held. */
    leavesAt: column.time.orNull(),
    sentAt: column.time.orNull(),
    /** When time alone ends the last of its active work. Null if no work is open. */
    activeUntil: column.time.orNull(),
    buckets: column.jsonb.of<Bucket[]>(),
  },
  { key: ['instanceId', 'groupId'] },
);

/** Frequent events that change no count. Any other event of an instance has it counted again. */
const uncounted = new Set<string>([
  'DraftSaved',
  'WorkChecked',
  'WorkMarked',
  'AnswersMarked',
  'ReplyReceived',
  'ReplyForwarded',
] satisfies InstanceEvent['type'][]);

/** Frequent events about one recipient, after which only the parts of that person's groups can have changed. */
function soleRecipientOf(event: InstanceEvent | RosterEvent): string | undefined {
  switch (event.type) {
    case 'EmailSent':
    case 'EmailDelayed':
    case 'EmailFailed':
    case 'WorkSubmitted':
    case 'WorkReviewed':
      return event.data.personId;
    default:
      return undefined;
  }
}

export const sendingProjection: Projection<InstanceEvent | RosterEvent> = {
  statements: [
    sendingTable.create,
    `create index on sendings (teacher, group_id, stage, due_date, instance_id)`,
    `create index on sendings (teacher, group_id, active_until) where active_until is not null`,
    `create index on sendings (title_id, group_id)`,
  ],

  project(event, rows) {
    // Leaving a group takes no work out of its part, but joining can add work that is years old.
    if (event.type === 'MemberJoined')
      return rows.derive(recount, { personIds: event.data.personIds, groupId: event.data.groupId });
    if (event.type === 'PersonDeleted' && event.data.mergedInto)
      return rows.derive(recount, { personIds: [event.data.personId, event.data.mergedInto] });
    if (parseStreamName(event.stream).kind === instanceStream.name && !uncounted.has(event.type))
      rows.derive(recount, { instanceId: event.streamId, personId: soleRecipientOf(event) });
  },
};
