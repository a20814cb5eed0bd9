import { percentOf } from '@chalkpost/contract';
import type { Sql } from '@chalkpost/database';
import {
  allOf,
  inScope,
  isNot,
  isNotNull,
  notNull,
  page,
  refs,
  sortableTime,
  type Page,
  type Paging,
} from '@chalkpost/projections';
import { requireOwn } from '@chalkpost/roster';
import type { Access } from '@chalkpost/rules';
import { sql, type Expression } from 'kysely';
import type { Mark } from '../gradebook/marks';
import { findRunningTotals, type Totals } from '../gradebook/totals';
import { homeworkReads, type RecipientRef } from '../read-schema';

export interface PersonMarkView extends Pick<
  Mark,
  'instanceId' | 'dueDate' | 'submittedAt' | 'reviewedAt' | 'maxScore' | 'marksHeld'
> {
  assignmentId: string;
  title: string;
  score: number;
  percent: number | null;
}

function byDueTime({ r }: { r: RecipientRef }): Expression<string> {
  return sql`(${sortableTime(r.dueDate)} || ${r.instanceId})`;
}

/** A person's work that has a score, the latest due time first. */
export async function listPersonMarks(
  db: Sql,
  access: Access,
  { personId, ...paging }: Paging & { personId: string },
): Promise<Page<PersonMarkView>> {
  await requireOwn(db, access, { personId });
  const query = homeworkReads
    .selectFrom('reads.recipients as r')
    .innerJoin('reads.instances as i', 'i.id', 'r.instanceId')
    .select(['r.instanceId', 'i.assignmentId', 'r.dueDate', 'r.submittedAt', 'r.reviewedAt'])
    .select((eb) => [notNull(eb.ref('i.title')).as('title'), notNull(eb.ref('r.score')).as('score')])
    .select(['r.maxScore', 'r.marksHeld'])
    .where('r.personId', '=', personId)
    .where((eb) => {
      const { r } = refs(eb);
      return allOf(inScope(access, r), isNot(r.progress, 'canceled'), isNotNull(r.score));
    });
  const { items, nextCursor } = await page(db, query, [byDueTime, 'desc'], paging);
  return {
    items: items.map((mark) => ({ ...mark, percent: percentOf(mark.score, mark.maxScore) })),
    nextCursor,
  };
}

/** As in the gradebook of everyone. */
export async function getPersonTotals(
  db: Sql,
  access: Access,
  { personId }: { personId: string },
  now: number,
): Promise<Totals> {
  await requireOwn(db, access, { personId });
  return (await findRunningTotals(db, access, { personIds: [personId] }, now))(personId);
}
