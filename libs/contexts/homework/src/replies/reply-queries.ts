import type { Sql } from '@chalkpost/database';
import type { StoredFile } from '@chalkpost/files';
import {
  allOf,
  asUuid,
  exists,
  inScope,
  notNull,
  page,
  refs,
  when,
  type Condition,
  type Page,
  type Paging,
  type RowRef,
  type SqlValue,
} from '@chalkpost/projections';
import type { Access } from '@chalkpost/rules';
import { sql } from 'kysely';
import { markRemoved } from '../files/removed-files';
import { allowedForReply, type ReplyAction } from '../instances/allowed-actions.rules';
import type { ReplyText } from '../instances/instance-events.rules';
import { requireOwnHomework, type HomeworkSubjects } from '../instances/ownership';
import { homeworkReads, type HomeworkTables } from '../read-schema';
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

export type ReplyFilter = Paging & Omit<HomeworkSubjects, 'groupId'>;

type ReplyRef = RowRef<HomeworkTables['reads.replies']>;

export async function listReplies(db: Sql, access: Access, filter: ReplyFilter): Promise<Page<ReplyView>> {
  await requireOwnHomework(db, access, filter);
  const query = homeworkReads
    .selectFrom('reads.replies as reply')
    .innerJoin('reads.people as p', 'p.id', 'reply.personId')
    .innerJoin('reads.instances as i', 'i.id', 'reply.instanceId')
    .innerJoin('reads.recipients as r', (join) =>
      join.onRef('r.instanceId', '=', 'reply.instanceId').onRef('r.personId', '=', 'reply.personId'),
    )
    .select((eb) => [
      'reply.id',
      'reply.instanceId',
      'i.assignmentId',
      notNull(eb.ref('i.title')).as('title'),
    ])
    .select([
      'reply.personId',
      'p.fullName',
      'reply.sender as from',
      'reply.subject',
      'reply.text',
      'reply.files',
    ])
    .select(['reply.receivedAt', 'reply.noRoomForOriginal', 'reply.failedDmarc'])
    .select(['r.progress', 'r.expectsWork', 'i.canceled as instanceCanceled'])
    .select((eb) => [markedOriginal(refs(eb).reply).as('original'), isHandIn(refs(eb).reply).as('isHandIn')])
    .where((eb) =>
      allOf(
        inScope(access, refs(eb).reply),
        when(filter.assignmentId, (id) => eb('i.assignmentId', '=', id)),
        when(filter.instanceId, (id) => eb('reply.instanceId', '=', id)),
        when(filter.personId, (id) => eb('reply.personId', '=', id)),
      ),
    );
  const { items, nextCursor } = await page(db, query, ['reply.position', 'desc'], filter);
  return { items: await markRemoved(db, items.map(toView), 'files'), nextCursor };
}

/** Like `markRemoved`, for the original message. */
function markedOriginal({ original }: ReplyRef): SqlValue<ReplyView['original']> {
  const stored = homeworkReads
    .selectFrom('reads.files as f')
    .where('f.id', '=', asUuid(sql<string>`(${original} ->> 'id')`));
  return sql`case when ${exists(stored)} then ${original}::jsonb else ${original}::jsonb || '{"removed": true}' end`;
}

function isHandIn(reply: ReplyRef): Condition {
  return exists(
    homeworkReads
      .selectFrom('reads.submissions as s')
      .where('s.instanceId', '=', reply.instanceId)
      .where('s.personId', '=', reply.personId)
      .where('s.replyId', '=', reply.id),
  );
}

function toView({ progress, expectsWork, instanceCanceled, ...reply }: Row): ReplyView {
  const facts = { progress, expectsWork, instanceCanceled, isHandIn: reply.isHandIn };
  return { ...reply, allowedActions: allowedForReply(facts) };
}
