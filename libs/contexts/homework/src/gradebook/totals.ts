import type { Sql } from '@chalkpost/database';
import {
  allOf,
  among,
  countAll,
  countWhere,
  findRows,
  inScope,
  isIn,
  isNot,
  literal,
  not,
  plus,
  refs,
  sumOrZero,
  when,
  type Condition,
  type SqlValue,
} from '@chalkpost/projections';
import type { Access } from '@chalkpost/rules';
import { sql, type Expression } from 'kysely';
import { assignedIn, sentToGroup } from '../groups/group-work';
import { instancesOfGroup } from '../instances/conditions';
import { homeworkReads, type RecipientRef } from '../read-schema';
import { isDone, isOverdue, notYetDue } from '../recipients/recipient-conditions';

export interface Totals {
  assigned: number;
  completed: number;
  late: number;
  missing: number;
  averageScore: number | null;
}

const nothing: Totals = { assigned: 0, completed: 0, late: 0, missing: 0, averageScore: null };

/** Sums up the recipients for whom `where` holds, by person or by instance. Canceled work counts nowhere. */
export async function findTotals(
  db: Sql,
  access: Access,
  { by, where }: { by: 'personId' | 'instanceId'; where: (r: RecipientRef) => Condition },
  now: number,
): Promise<(id: string) => Totals> {
  const query = homeworkReads
    .selectFrom('reads.recipients as r')
    .select((eb) => {
      const { r } = refs(eb);
      return [
        r[by].as('id'),
        countAll.as('assigned'),
        countWhere(isDone(r, now)).as('completed'),
        countWhere(allOf(r.late, isNot(r.progress, 'open'))).as('late'),
        countWhere(isOverdue(r, now)).as('missing'),
        rounded(sql`avg(${r.score}::numeric)`).as('averageScore'),
      ];
    })
    .where((eb) => {
      const { r } = refs(eb);
      return allOf(inScope(access, r), isNot(r.progress, 'canceled'), where(r));
    })
    .groupBy(by);
  return byId(await findRows(db, query));
}

/**
 * The same by person, for all that the teacher has ever sent, or sent to one group. It takes all open work as past its
 * due time, and then takes off what is not.
 */
export async function findRunningTotals(
  db: Sql,
  access: Access,
  { groupId, personIds }: { groupId?: string; personIds: string[] },
  now: number,
): Promise<(id: string) => Totals> {
  const summed = homeworkReads
    .selectFrom('reads.workSums as sums')
    .select((eb) => {
      const { sums } = refs(eb);
      return [
        'subject as id',
        assignedIn(sums).as('assigned'),
        plus(sums.completed, sums.openPlain).as('completed'),
        'late',
        'openWork as missing',
        'scores',
        'scoreSum',
      ];
    })
    .where((eb) => {
      const { sums } = refs(eb);
      return allOf(
        inScope(access, sums),
        among(sums.subject, personIds),
        when(groupId, (id) => sentToGroup(id, sums)),
      );
    });
  const minusOneIf = (test: Condition): SqlValue<number> => sql`-${test}::integer`;
  const notDue = homeworkReads
    .selectFrom('reads.recipients as r')
    .select((eb) => [
      'personId as id',
      literal(0).as('assigned'),
      minusOneIf(not(eb.ref('expectsWork'))).as('completed'),
      literal(0).as('late'),
      minusOneIf(eb.ref('expectsWork')).as('missing'),
      literal(0).as('scores'),
      sql<string>`0`.as('scoreSum'),
    ])
    .where((eb) => {
      const { r } = refs(eb);
      return allOf(
        inScope(access, r),
        among(r.personId, personIds),
        notYetDue(r, now),
        when(groupId, (id) => isIn(r.instanceId, instancesOfGroup(id))),
      );
    });
  const query = homeworkReads
    .selectFrom(summed.unionAll(notDue).as('parts'))
    .select((eb) => {
      const { parts } = refs(eb);
      return [
        'id',
        sumOrZero(parts.assigned).as('assigned'),
        sumOrZero(parts.completed).as('completed'),
        sumOrZero(parts.late).as('late'),
        sumOrZero(parts.missing).as('missing'),
        rounded(sql`sum(${parts.scoreSum}) / nullif(sum(${parts.scores}), 0)`).as('averageScore'),
      ];
    })
    .groupBy('id');
  return byId(await findRows(db, query));
}

function rounded(average: Expression<string | null>): SqlValue<number | null> {
  return sql`round(${average}, 2)::double precision`;
}

function byId(rows: (Totals & { id: string })[]): (id: string) => Totals {
  const found = new Map(rows.map(({ id, ...totals }) => [id, totals]));
  return (id) => found.get(id) ?? nothing;
}
