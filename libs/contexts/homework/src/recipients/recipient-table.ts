import { defineTable, type Changes, type Projected, type Projection } from '@chalkpost/projections';
import type { RosterEvent } from '@chalkpost/roster';
import { toIso } from '@chalkpost/rules';
import { expectsWork } from '../assignments/assignment.rules';
import { clearsLateness, type InstanceEvent } from '../instances/instance-events.rules';
import { peopleIn } from '../instances/instance.rules';
import {
  isStudentsFeedback,
  recipientChangeOf,
  type RecipientChange,
  type SharedFields,
} from './recipient-change.rules';
import { recipientColumns, type RecipientRow } from './recipient-columns';
import { mailColumnsOf, mailDetailsSetBy, nothingMailed } from './recipient-mail';
import { dropEmptySums, workSums, workSumStatements } from './work-sums';

type Columns = Partial<RecipientRow>;

export const recipientTable = defineTable('recipients', recipientColumns, {
  key: ['instanceId', 'personId'],
  sums: workSums,
});

const onTime = { late: false, onTimeAt: null };
const notHandedIn = { submittedAt: null, ...onTime };
const unreviewed = {
  feedback: null,
  score: null,
  reviewedAt: null,
  redo: false,
  marked: false,
  marksHeld: false,
};

/** How each field that `recipientChangeOf` can set is stored. */
const columnsOf: { [Field in keyof Required<SharedFields>]: (value: SharedFields[Field]) => Columns } = {
  progress: (progress) => ({ progress }),
  dueAt: (dueAt) => ({ dueDate: toIso(dueAt) }),
  handIn: (handIn) =>
    handIn
      ? { submittedAt: handIn.submittedAt, late: handIn.late, onTimeAt: handIn.onTimeAt ?? null }
      : notHandedIn,
  review: (review) =>
    review
      ? {
          feedback: review.feedback,
          score: review.score,
          reviewedAt: toIso(review.at),
          redo: review.redo,
          marked: false,
          marksHeld: review.held ?? false,
        }
      : unreviewed,
  ...mailColumnsOf,
};

/** What a merge takes from the recipient whose work was further along. The mail columns stay the kept person's. */
const workColumns = [
  ...(['progress', 'dueDate', 'excused', 'submittedAt', 'late', 'onTimeAt'] as const),
  ...(['feedback', 'score', 'reviewedAt', 'redo', 'marked', 'marksHeld'] as const),
];

export const recipientProjection: Projection<InstanceEvent | RosterEvent> = {
  statements: [
    recipientTable.create,
    `create index on recipients (person_id, progress, due_date)`,
    // Work that was never handed in stays open for ever, so the indexes for what needs attention must skip it.
    `create index on recipients (teacher, due_date) where progress = 'open'`,
    `create index on recipients (teacher, person_id) where progress = 'open' and delivery <> 'sent'`,
    `create index on recipients (teacher) where progress = 'submitted'`,
    `create index on recipients (teacher) where marks_held`,
    `create index on recipients (teacher) where feedback_fault is not null`,
    `create index on recipients (teacher, due_date)`,
    ...workSumStatements,
  ],

  project(event, rows) {
    const { streamId: instanceId, teacher } = event;
    switch (event.type) {
      case 'RecipientsFixed':
      case 'RecipientsAdded': {
        const { personIds, dueDate, type } = event.data;
        const work = { progress: 'open', dueDate, expectsWork: expectsWork(type), excused: false } as const;
        const maxScore = (event.type === 'RecipientsAdded' && event.data.maxScore) || null;
        const row = {
          ...work,
          maxScore,
          ...notHandedIn,
          ...unreviewed,
          ...nothingMailed,
          queuedAt: event.occurredAt,
        };
        for (const personId of personIds) rows.put(recipientTable, { instanceId, personId, teacher, ...row });
        return;
      }
      case 'InstanceCanceled':
        return rows.updateWhere(recipientTable, { instanceId, progress: 'open' }, columnsSetBy(event) ?? {});
      case 'MarkSchemeSet':
        if (!event.data.parts.includes('maxScore')) return;
        return rows.updateWhere(recipientTable, { instanceId }, { maxScore: event.text.maxScore });
      case 'RecipientsMerged': {
        const { personId, fromPersonId, takesOver } = event.data;
        const duplicate = { instanceId, personId: fromPersonId };
        rows.move(recipientTable, duplicate, { personId }, { take: takesOver ? workColumns : [] });
        return dropEmptySums(rows, fromPersonId);
      }
      case 'PersonDeleted':
        // A duplicate's queued mail is still sent, to the person into whom they are merged.
        if (event.data.mergedInto) return;
        return rows.updateWhere(recipientTable, { personId: event.data.personId }, { wantsLink: false });
      case 'PersonErased':
        return rows.updateWhere(recipientTable, event.data, {
          deliveryDetail: null,
          feedbackDetail: null,
          feedback: null,
          score: null,
          marked: false,
        });
      default:
        // The events of other streams set no column, so they are ignored.
        return updateNamed(event as Projected<InstanceEvent>, rows);
    }
  },
};

function updateNamed(event: Projected<InstanceEvent>, rows: Changes): void {
  const columns = columnsSetBy(event);
  if (columns)
    for (const personId of peopleIn(event))
      rows.update(recipientTable, { instanceId: event.streamId, personId, ...columns });
  updateIfMatching(event, rows);
}

function columnsSetBy(event: Projected<InstanceEvent>): Columns | undefined {
  const change = recipientChangeOf(event);
  const own = tableOnlyColumnsSetBy(event, change);
  if (!change) return own;
  const columns: Columns = {};
  for (const field of Object.keys(change.set) as (keyof SharedFields)[])
    Object.assign(columns, toColumns(field, change.set as SharedFields));
  return Object.assign(columns, clearsLateness(event) && onTime, own);
}

function toColumns<Field extends keyof SharedFields>(field: Field, fields: SharedFields): Columns {
  return columnsOf[field](fields[field]);
}

/** The columns that only queries need, which the stream's state has no field for. */
function tableOnlyColumnsSetBy(
  event: InstanceEvent & { occurredAt: string },
  change?: RecipientChange,
): Columns | undefined {
  if (event.type === 'RecipientsCanceled') return { excused: event.data.reason === 'by-teacher' };
  if (event.type === 'MarksReleased') return { marksHeld: false };
  return mailDetailsSetBy(event, change?.set);
}

/** Where the fold reads a recipient's earlier state, the projection puts the condition into the update. */
function updateIfMatching(event: Projected<InstanceEvent>, rows: Changes): void {
  const instanceId = event.streamId;
  if (event.type === 'EmailBounced' && isStudentsFeedback(event.data)) {
    const { personId, sequence: feedbackSequence } = event.data;
    const bounced = {
      feedbackFault: event.data.fault ?? 'recipient',
      feedbackDetail: event.personal?.reply ?? null,
    } as const;
    rows.updateWhere(recipientTable, { instanceId, personId, feedbackSequence }, bounced);
  }
  // Closed work is only ever sent again by the teacher, to one person.
  if (
    event.type === 'ResendRequested' &&
    event.data.reason === 'by-teacher' &&
    event.data.personIds.length === 1
  ) {
    const key = { instanceId, personId: event.data.personIds[0] };
    for (const progress of ['submitted', 'done'] as const)
      rows.updateWhere(recipientTable, { ...key, progress }, { wantsLink: true });
  }
}
