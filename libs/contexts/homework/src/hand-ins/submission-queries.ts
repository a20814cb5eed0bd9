import type { Sql } from '@chalkpost/database';
import type { StoredFile } from '@chalkpost/files';
import {
  allOf,
  caseWhen,
  compare,
  inScope,
  is,
  literal,
  not,
  notNull,
  page,
  refs,
  when,
  type Condition,
  type Page,
  type Paging,
  type SqlValue,
} from '@chalkpost/projections';
import type { Access } from '@chalkpost/rules';
import { sql } from 'kysely';
import type { AssignmentType } from '../assignments/assignment.rules';
import { showTicks, type Listed, type ShownTicks } from '../assignments/checklist.rules';
import { markRemoved } from '../files/removed-files';
import { isHeldRecipient } from '../holds/held';
import { allowedForRecipient, type RecipientAction } from '../instances/allowed-actions.rules';
import type { Review } from '../instances/instance-events.rules';
import { requireOwnHomework, type HomeworkSubjects } from '../instances/ownership';
import { homeworkReads, type RecipientRef } from '../read-schema';
import { noMailReasonOf, type NoMailReason } from '../recipients/recipient-queries';
import type { StatusFacts } from '../recipients/status.rules';
import { matchesWork, type WorkFilter } from './work-filter';

export const submissionStatuses = ['submitted', 'reviewed', 'redo'] as const;
export type SubmissionStatus = (typeof submissionStatuses)[number];

export interface SubmissionView extends Review, ShownTicks {
  instanceId: string;
  assignmentId: string;
  personId: string;
  fullName: string;
  title: string;
  type: AssignmentType;
  status: SubmissionStatus;
  answer: string;
  files: StoredFile[];
  replyId: string | null;
  submittedAt: Date;
  dueDate: Date;
  late: boolean;
  onTimeAt: Date | null;
  noMailReason: NoMailReason | null;
  reviewedAt: Date | null;
  maxScore: number | null;
  marksHeld: boolean;
  holdMarks: boolean;
  questionCount: number;
  answeredCount: number | null;
  allowedActions: RecipientAction[];
}

export interface SubmissionFilter extends Paging, HomeworkSubjects, WorkFilter {
  status?: SubmissionStatus;
  late?: boolean;
  marksHeld?: boolean;
}

type Row = Omit<SubmissionView, keyof ShownTicks | 'allowedActions'> &
  Listed &
  Pick<StatusFacts, 'progress' | 'delivery' | 'expectsWork'> & {
    ticked: number[];
    held: boolean;
    instanceCanceled: boolean;
  };

function statusOf(r: RecipientRef): SqlValue<SubmissionStatus> {
  return caseWhen(is(r.progress, 'submitted'))
    .then(literal('submitted'))
    .when(is(r.progress, 'done'))
    .then(literal('reviewed'))
    .else(literal('redo'))
    .end();
}

/** Written to match its partial index, since these are few among all that was ever handed in. */
function awaitsReview(r: RecipientRef, access: Access): Condition {
  return allOf(inScope(access, r), is(r.progress, 'submitted'));
}

export async function listSubmissions(
  db: Sql,
  access: Access,
  filter: SubmissionFilter,
  now: number,
): Promise<Page<SubmissionView>> {
  await requireOwnHomework(db, access, filter);
  const query = homeworkReads
    .selectFrom('reads.submissions as s')
    .innerJoin('reads.recipients as r', (join) =>
      join.onRef('r.instanceId', '=', 's.instanceId').onRef('r.personId', '=', 's.personId'),
    )
    .innerJoin('reads.people as p', 'p.id', 's.personId')
    .innerJoin('reads.instances as i', 'i.id', 's.instanceId')
    .select(['s.instanceId', 'i.assignmentId', 's.personId', 'p.fullName'])
    .select((eb) => {
      const { i } = refs(eb);
      return [notNull(i.title).as('title'), notNull(i.type).as('type'), notNull(i.checklist).as('checklist')];
    })
    .select(['i.itemIds', 'i.formerItems', 's.answer', 's.ticked', 's.files', 's.replyId'])
    .select(['s.submittedAt', 's.late', 'r.onTimeAt', 'r.progress', 'r.delivery', 'r.expectsWork'])
    .select((eb) => {
      const { r, p } = refs(eb);
      return [noMailReasonOf(p).as('noMailReason'), isHeldRecipient(r).as('held'), statusOf(r).as('status')];
    })
    .select(['i.canceled as instanceCanceled', 'r.dueDate', 'r.feedback', 'r.score', 'r.reviewedAt'])
    .select((eb) => {
      const { s, i } = refs(eb);
      const asked = sql`json_array_elements(${i.questions}) question`;
      const answered = sql`(select count(*) from ${asked} where ${s.answers} -> (question ->> 'id') is not null)`;
      return [
        'r.maxScore',
        'r.marksHeld',
        sql<boolean>`coalesce((${i.scheme} ->> 'holdMarks')::boolean, false)`.as('holdMarks'),
        sql<number>`coalesce(json_array_length(${i.questions}), 0)`.as('questionCount'),
        sql<
          number | null
        >`case when ${i.type} = 'worksheet' and ${s.replyId} is null then ${answered} end`.as(
          'answeredCount',
        ),
      ];
    })
    .where((eb) => {
      const { s, r } = refs(eb);
      return allOf(
        inScope(access, s),
        when(filter.status, (wanted) =>
          wanted === 'submitted' ? awaitsReview(r, access) : compare(statusOf(r), '=', wanted),
        ),
        when(filter.assignmentId, (id) => eb('i.assignmentId', '=', id)),
        filter.late === undefined ? undefined : eb('s.late', '=', filter.late),
        // Written to match a partial index.
        when(filter.marksHeld, () => allOf(inScope(access, r), r.marksHeld)),
        filter.marksHeld === false ? not(r.marksHeld) : undefined,
        matchesWork(refs(eb), filter),
        when(filter.personId, (id) => eb('s.personId', '=', id)),
      );
    });
  const { items, nextCursor } = await page(db, query, ['s.position', 'desc'], filter);
  return {
    items: await markRemoved(
      db,
      items.map((row) => toView(row, now)),
      'files',
    ),
    nextCursor,
  };
}

function toView({ ticked, itemIds, formerItems, ...rest }: Row, now: number): SubmissionView {
  const { progress, delivery, expectsWork, held, instanceCanceled, ...row } = rest;
  const state = { progress, delivery, expectsWork, dueAt: row.dueDate.getTime() };
  const facts = {
    ...state,
    held,
    takesMail: row.noMailReason === null,
    hasHandIn: true,
    instanceCanceled,
  };
  return {
    ...row,
    allowedActions: allowedForRecipient(facts, now),
    ...showTicks({ ...row, itemIds, formerItems }, ticked),
  };
}
