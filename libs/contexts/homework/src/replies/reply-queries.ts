import type { Sql } from '@chalkpost/database';
import type { StoredFile } from '@chalkpost/files';
import { page, when, type Page, type Paging } from '@chalkpost/projections';
import { requireOwn, type Subjects } from '@chalkpost/roster';
import type { Access } from '@chalkpost/rules';
import { sql } from 'kysely';
import { markRemoved } from '../files/removed-files';
import { allowedForReply, type ReplyAction } from '../instances/allowed-actions.rules';
import type { ReplyText } from '../instances/instance-events.rules';
import type { StatusFacts } from '../recipients/status.rules';

export interface ReplyView extends Omit<ReplyText, 'original'> {
  id: string;
  instanceId: string;
  assignmentId: string;
  title: string;
  personId: string;
  fullName: string;
  receivedAt: Date;
  isHandIn: boolean;
  original: (StoredFile & { removed?: boolean }) | null;
  noRoomForOriginal: boolean;
  failedDmarc: boolean;
  allowedActions: ReplyAction[];
}

type Row = Omit<ReplyView, 'allowedActions'> &
  Pick<StatusFacts, 'progress' | 'expectsWork'> & { instanceCanceled: boolean };

export type ReplyFilter = Paging & Omit<Subjects, 'groupId'>;

export async function listReplies(db: Sql, access: Access, filter: ReplyFilter): Promise<Page<ReplyView>> {
  await requireOwn(db, access, filter);
  const select = sql<Row>`
    select r.id, r.instance_id, i.assignment_id, i.title, r.person_id, p.full_name,
      r.sender as "from", r.subject, r.text, r.files, r.received_at, r.position as sort_key,
      r.no_room_for_original, r.failed_dmarc, w.progress, w.expects_work, i.canceled as instance_canceled,
      case when exists (select from reads.files where id = (r.original->>'id')::uuid) then r.original::jsonb
        else r.original::jsonb || '{"removed": true}' end as original,
      exists (select from reads.submissions
        where instance_id = r.instance_id and person_id = r.person_id and reply_id = r.id) as is_hand_in
    from reads.replies r
    join reads.people p on p.id = r.person_id
    join reads.instances i on i.id = r.instance_id
    join reads.recipients w on w.instance_id = r.instance_id and w.person_id = r.person_id
    where r.teacher = ${access.workspace}
      ${when(filter.assignmentId, (id) => sql`i.assignment_id = ${id}`)}
      ${when(filter.instanceId, (id) => sql`r.instance_id = ${id}`)}
      ${when(filter.personId, (id) => sql`r.person_id = ${id}`)}`;
  const { items, nextCursor } = await page(db, select, ['r.position', 'desc'], filter);
  return { items: await markRemoved(db, items.map(toView), 'files'), nextCursor };
}

function toView({ progress, expectsWork, instanceCanceled, ...reply }: Row): ReplyView {
  const facts = { progress, expectsWork, instanceCanceled, isHandIn: reply.isHandIn };
  return { ...reply, allowedActions: allowedForReply(facts) };
}
