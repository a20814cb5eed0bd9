import type { Sql } from '@chalkpost/database';
import {
  among,
  compiledOnce,
  countWhere,
  isTrue,
  not,
  refs,
  scalar,
  type Arguments,
  type Operand,
  type SqlValue,
  type Subquery,
} from '@chalkpost/projections';
import type { Access } from '@chalkpost/rules';
import { sql, type Expression } from 'kysely';
import type { Moment } from '../people/person-figures';
import { homeworkReads } from '../read-schema';
import { currentWork } from '../recipients/current-work';
import { covers } from './group-work';

export interface GroupFigures {
  /** Instances that have been sent, and in which the group has active work. */
  openCount: number;
  owedCount: number;
  overdueCount: number;
  toReviewCount: number;
}

const noFigures: GroupFigures = { openCount: 0, owedCount: 0, overdueCount: 0, toReviewCount: 0 };

/**
 * Counts each group's part, as `groupWork` defines it. It reads only current work, and adds it up before it looks
 * up any instance, so history costs nothing. A group with no current work has no row.
 */
function figuresOfGroups(
  groupIds: Operand<string[]>,
  { access, now }: Moment,
): Subquery<{ groupId: string } & GroupFigures> {
  const parts = homeworkReads
    .selectFrom(currentWork(access, now).as('work'))
    .innerJoin('reads.enrolments as e', 'e.personId', 'work.personId')
    .select(['e.groupId', 'e.since', 'e.until', 'work.instanceId'])
    .select((eb) => {
      const { active, owed, overdue } = refs(eb).work;
      return [
        countWhere(active).as('active'),
        countWhere(owed).as('owed'),
        countWhere(overdue).as('overdue'),
        countWhere(not(active)).as('toReview'),
      ];
    })
    .where((eb) => among(eb.ref('e.groupId'), groupIds))
    .groupBy(['e.groupId', 'e.since', 'e.until', 'work.instanceId']);
  const sum = (count: Expression<number>): SqlValue<number> => sql`sum(${count})::integer`;
  return homeworkReads
    .selectFrom(parts.as('part'))
    .select((eb) => {
      const { groupId, instanceId, active, owed, overdue, toReview } = refs(eb).part;
      return [
        groupId.as('groupId'),
        sql<number>`count(distinct ${instanceId}) filter (where ${active} > 0)`.as('openCount'),
        sum(owed).as('owedCount'),
        sum(overdue).as('overdueCount'),
        sum(toReview).as('toReviewCount'),
      ];
    })
    .where((eb) => {
      const { part } = refs(eb);
      const covered = homeworkReads
        .selectFrom('reads.instanceGroups as ig')
        .innerJoin('reads.instances as i', 'i.id', 'ig.instanceId')
        .select((inner) => covers(part, refs(inner).i).as('covered'))
        .where('ig.instanceId', '=', part.instanceId)
        .where('ig.groupId', '=', part.groupId);
      return isTrue(scalar(covered));
    })
    .groupBy('part.groupId');
}

/** Works out the figures of these groups with one statement, and returns a lookup by id. */
export async function readGroupFigures(
  db: Sql,
  access: Access,
  groups: { id: string }[],
  now: number,
): Promise<(id: string) => GroupFigures> {
  const ids = groups.map(({ id }) => id);
  const rows = ids.length > 0 ? await findFigures(db, { access, now, ids }) : [];
  const figures = new Map(rows.map(({ groupId, ...counts }) => [groupId, counts]));
  return (id) => figures.get(id) ?? noFigures;
}

const findFigures = compiledOnce(
  ({ ids, ...moment }: Arguments<{ ids: string[]; access: Access; now: number }>) =>
    figuresOfGroups(sql<string[]>`${ids}::uuid[]`, moment),
);
