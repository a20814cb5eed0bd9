import type { ReadModel, Table } from '../projection/read-model';

interface SubmissionRow {
  instanceId: string;
  personId: string;
  teacher: string;
  answer: string;
  late: boolean;
  submittedAt: string;
  position: string;
}

/** Each recipient's newest answer. The earlier ones stay in the log. */
const submissions: Table<SubmissionRow> = { name: 'submissions', key: ['instanceId', 'personId'] };

export const submissionModel: ReadModel = {
  statements: [
    `create table submissions (
      instance_id uuid, person_id uuid, teacher uuid, answer text, late boolean, submitted_at timestamptz,
      position text collate "C", primary key (instance_id, person_id)
    )`,
    `create index on submissions (teacher, position)`,
    `create index on submissions (person_id)`,
  ],

  project(event, rows) {
    if (event.type !== 'WorkSubmitted' || !event.personal) return;
    const { streamId: instanceId, teacher, position, occurredAt: submittedAt } = event;
    const { personId, late } = event.data;
    rows.put(submissions, {
      instanceId,
      personId,
      teacher,
      answer: event.personal.answer,
      late,
      submittedAt,
      position,
    });
  },
};
