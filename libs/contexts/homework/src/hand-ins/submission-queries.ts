import type { Sql } from '@chalkpost/database';
import type { StoredFile } from '@chalkpost/files';
import { page, when, type Page, type Paging } from '@chalkpost/projections';
import { requireOwn, type Subjects } from '@chalkpost/roster';
import type { Access } from '@chalkpost/rules';
import { sql, type RawBuilder } from 'kysely';
import type { AssignmentType } from '../assignments/assignment.rules';
import { showTicks, type Listed, type ShownTicks } from '../assignments/checklist.rules';
import { markRemoved } from '../files/removed-files';
import { isHeldIn } from '../holds/held';
import { allowedForRecipient, type RecipientAction } from '../instances/allowed-actions.rules';
import type { Review } from '../instances/instance-events.rules';
import { noMailReasonOf, type NoMailReason } from '../recipients/recipient-queries';
import type { StatusFacts } from '../recipients/status.rules';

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
  allowedActions: RecipientAction[];
}

export type SubmissionFilter = Paging & Omit<Subjects, 'groupId'> & { status?: SubmissionStatus };

type Row = Omit<SubmissionView, keyof ShownTicks | 'allowedActions'> &
  Listed &
  Pick<StatusFacts, 'progress' | 'delivery' | 'expectsWork'> & {
    ticked: number[];
    held: boolean;
    instanceCanceled: boolean;
  };

const status = sql`case r.progress when 'submitted' then 'submitted' when 'done' then 'reviewed' else 'redo' end`;

/** In the words of its index, since these are few among all that was ever handed in. */
function awaitingReview(access: Access): RawBuilder<unknown> {
  return sql`r.teacher = ${access.workspace} and r.progress = 'submitted'`;
}

export async function listSubmissions(
  db: Sql,
  access: Access,
  filter: SubmissionFilter,
  now: number,
): Promise<Page<SubmissionView>> {
  await requireOwn(db, access, filter);
  const select = sql<Row>`
    select s.instance_id, i.assignment_id, s.person_id, p.full_name, i.title, i.type,
      i.checklist, i.item_ids, i.former_items,
      s.answer, s.ticked, s.files, s.reply_id, s.submitted_at, s.late, r.on_time_at,
      ${noMailReasonOf} as no_mail_reason,
      r.progress, r.delivery, r.expects_work, ${isHeldIn('r')} as held, i.canceled as instance_canceled,
      ${status} as status, r.due_date, r.feedback, r.score, r.reviewed_at, s.position as sort_key
    from reads.submissions s
    join reads.recipients r using (instance_id, person_id)
    join reads.people p on p.id = s.person_id
    join reads.instances i on i.id = s.instance_id
    where s.teacher = ${access.workspace}
      ${when(filter.status, (wanted) => (wanted === 'submitted' ? awaitingReview(access) : sql`${status} = ${wanted}`))}
      ${when(filter.assignmentId, (id) => sql`i.assignment_id = ${id}`)}
      ${when(filter.instanceId, (id) => sql`s.instance_id = ${id}`)}
      ${when(filter.personId, (id) => sql`s.person_id = ${id}`)}`;
  const { items, nextCursor } = await page(db, select, ['s.position', 'desc'], filter);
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
  const standing = { progress, delivery, expectsWork, dueAt: row.dueDate.getTime() };
  const facts = {
    ...standing,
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
