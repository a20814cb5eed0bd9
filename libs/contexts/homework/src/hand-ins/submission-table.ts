import { withoutDigest, type StoredFile } from '@chalkpost/files';
import { column, defineTable, type Projection } from '@chalkpost/projections';
import type { RosterEvent } from '@chalkpost/roster';
import { clearsLateness, type InstanceEvent } from '../instances/instance-events.rules';
import { moveFurtherWork } from '../merging/merged-work';
import type { Answers } from '../worksheets/question.rules';

/** Each recipient's newest hand-in. The earlier ones are among the attempts. */
export const submissionTable = defineTable(
  'submissions',
  {
    instanceId: column.uuid,
    personId: column.uuid,
    teacher: column.uuid,
    answer: column.text,
    ticked: column.json.of<number[]>(),
    answers: column.json.of<Answers>(),
    files: column.json.of<StoredFile[]>(),
    late: column.boolean,
    submittedAt: column.time,
    replyId: column.text.orNull(),
    position: column.sortableText,
  },
  { key: ['instanceId', 'personId'] },
);

export const submissionProjection: Projection<InstanceEvent | RosterEvent> = {
  statements: [
    submissionTable.create,
    `create index on submissions (teacher, position)`,
    `create index on submissions (teacher, submitted_at)`,
    `create index on submissions (person_id, submitted_at)`,
  ],

  project(event, rows) {
    if (event.type === 'PersonErased') return rows.deleteWhere(submissionTable, event.data);
    if (event.type === 'RecipientsMerged') return moveFurtherWork(rows, submissionTable, event);
    if (clearsLateness(event)) {
      for (const personId of event.data.personIds)
        rows.update(submissionTable, { instanceId: event.streamId, personId, late: false });
    }
    if (event.type !== 'WorkSubmitted' && event.type !== 'HandInDismissed') return;
    const { streamId: instanceId, teacher, position, personal: work } = event;
    const key = { instanceId, personId: event.data.personId };
    const metadata = event.type === 'WorkSubmitted' ? event.data : event.data.restored;
    const files = work?.files.map(withoutDigest) ?? [];
    if (!metadata || !work) return rows.delete(submissionTable, key);
    const { submittedAt, late, replyId } = metadata;
    rows.put(submissionTable, {
      ...key,
      teacher,
      position,
      answer: work.answer,
      ticked: work.ticked,
      answers: work.answers ?? {},
      files,
      submittedAt,
      late,
      replyId,
    });
  },
};
