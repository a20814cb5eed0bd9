import type { Sql } from '@chalkpost/database';
import {
  allOf,
  countRows,
  inScope,
  is,
  isNot,
  not,
  notNull,
  page,
  refs,
  sortableTime,
  type Condition,
  type Page,
  type Paging,
  type SqlValue,
} from '@chalkpost/projections';
import type { Access } from '@chalkpost/rules';
import { sql } from 'kysely';
import type { AssignmentType } from '../assignments/assignment.rules';
import { audienceNameOf } from '../instances/instance-people';
import { homeworkReads, type InstanceRef, type RecipientRef } from '../read-schema';

export interface InboxItem {
  instanceId: string;
  assignmentId: string;
  title: string;
  type: AssignmentType;
  audience: string;
  dueDate: Date;
  awaiting: number;
  marked: number;
  held: number;
  total: number;
}

/** The instances that have work to mark or marks to return, with what was due first at the top. */
export function listInbox(db: Sql, access: Access, paging: Paging): Promise<Page<InboxItem>> {
  const having = (condition: (r: RecipientRef) => Condition) =>
    homeworkReads
      .selectFrom('reads.recipients as r')
      .select('r.instanceId')
      .where((eb) => allOf(inScope(access, refs(eb).r), condition(refs(eb).r)));
  const count = (i: InstanceRef, condition: (r: RecipientRef) => Condition): SqlValue<number> =>
    countRows(
      homeworkReads
        .selectFrom('reads.recipients as counted')
        .where('counted.instanceId', '=', i.id)
        .where((eb) => allOf(isNot(eb.ref('counted.progress'), 'canceled'), condition(refs(eb).counted))),
    );
  // Each half matches a partial index, since these are few among all that was ever handed in.
  const unfinished = having((r) => is(r.progress, 'submitted')).union(
    having((r) => allOf(r.marksHeld, isNot(r.progress, 'canceled'))),
  );
  const query = homeworkReads
    .selectFrom(unfinished.as('unfinished'))
    .innerJoin('reads.instances as i', 'i.id', 'unfinished.instanceId')
    .select((eb) => {
      const { i } = refs(eb);
      return [
        'i.id as instanceId',
        'i.assignmentId',
        notNull(i.title).as('title'),
        notNull(i.type).as('type'),
        audienceNameOf(i).as('audience'),
        'i.dueDate',
        count(i, (r) => allOf(is(r.progress, 'submitted'), not(r.marked))).as('awaiting'),
        count(i, (r) => r.marked).as('marked'),
        count(i, (r) => r.marksHeld).as('held'),
        count(i, () => allOf()).as('total'),
      ];
    });
  return page(db, query, [({ i }) => sql`(${sortableTime(i.dueDate)} || ${i.id})`, 'asc'], paging);
}
