import { withoutDigest } from '@chalkpost/files';
import type { Projection, Table } from '@chalkpost/projections';
import type { RosterEvent } from '@chalkpost/roster';
import type { InstanceEvent, HandInMetadata, Work } from '../instances/instance-events.rules';
import { moveFurtherWork } from '../merging/merged-work';

interface SubmissionRow extends Work, Omit<HandInMetadata, 'onTimeAt'> {
  instanceId: string;
  personId: string;
  teacher: string;
  position: string;
}

/** Each recipient's newest hand-in. The earlier ones are among the attempts. */
const submissions: Table<SubmissionRow> = { name: 'submissions', key: ['instanceId', 'personId'] };

export const submissionProjection: Projection<InstanceEvent | RosterEvent> = {
  statements: [
    `create table submissions (
      instance_id uuid, person_id uuid, teacher uuid, answer text, ticked json, files json,
      late boolean, submitted_at timestamptz, reply_id text,
      position text collate "C", primary key (instance_id, person_id)
    )`,
    `create index on submissions (teacher, position)`,
    `create index on submissions (teacher, submitted_at)`,
    `create index on submissions (person_id)`,
  ],

  project(event, rows) {
    if (event.type === 'PersonErased') return rows.deleteWhere(submissions, event.data);
    if (event.type === 'RecipientsMerged') return moveFurtherWork(rows, submissions, event);
    if (event.type === 'RecipientsExtended' || event.type === 'DueDateCorrected') {
      for (const personId of event.data.personIds)
        rows.update(submissions, { instanceId: event.streamId, personId, late: false });
    }
    if (event.type !== 'WorkSubmitted' && event.type !== 'HandInDismissed') return;
    const { streamId: instanceId, teacher, position, personal: work } = event;
    const key = { instanceId, personId: event.data.personId };
    const metadata = event.type === 'WorkSubmitted' ? event.data : event.data.restored;
    const files = work?.files.map(withoutDigest) ?? [];
    if (!metadata || !work) return rows.delete(submissions, key);
    const { submittedAt, late, replyId } = metadata;
    rows.put(submissions, { ...key, teacher, position, ...work, files, submittedAt, late, replyId });
  },
};
