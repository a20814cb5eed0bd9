import type { Sql } from '@chalkpost/database';
import {
  allOf,
  among,
  anyOf,
  countAll,
  countWhere,
  findRows,
  inScope,
  isIn,
  isNot,
  isNotNull,
  literal,
  not,
  notNull,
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
  /** The mean of the scores, whatever their maxima. */
  averageScore: number | null;
  /** The sum of the scores that have a maximum, and the sum of those maxima. */
  points: number;
  maxPoints: number;
  percent: number | null;
}

const unscored = { averageScore: null, points: 0, maxPoints: 0, percent: null };
const nothing: Totals = { assigned: 0, completed: 0, late: 0, missing: 0, ...unscored };

/** Of one homework in one response. The rest are named once these have been returned. */
const MOST_TO_RETURN = 1_000;

type Where = (r: RecipientRef) => Condition;

/** Sums up the recipients for whom `where` holds, by person or by instance. Canceled work counts nowhere. */
export async function findTotals(
  db: Sql,
  access: Access,
  { by, where }: { by: 'personId' | 'instanceId'; where: Where },
  now: number,
): Promise<(id: string) => Totals> {
  return byId(await findRows(db, totalsBy(by, access, where, now)));
}

export interface ColumnFigures {
  totals: Totals;
  /** The people whose marks are held, or saved and not returned. */
  toReturn: string[];
}

/** `findTotals` by instance, and in the same pass what is still to be returned. */
export async function findColumnFigures(
  db: Sql,
  access: Access,
  where: Where,
  now: number,
): Promise<(id: string) => ColumnFigures> {
  const query = totalsBy('instanceId', access, where, now).select((eb) => {
    const { r } = refs(eb);
    const waits = anyOf(r.marksHeld, r.marked);
    const ids = sql`array_agg(${r.personId}) filter (where ${waits})`;
    return sql<string[] | null>`to_json((${ids})[1:${literal(MOST_TO_RETURN)}])`.as('toReturn');
  });
  const rows = await findRows(db, query);
  const found = new Map(
    rows.map(({ id, toReturn, ...totals }) => [id, { totals, toReturn: toReturn?.sort() ?? [] }]),
  );
  return (id) => found.get(id) ?? { totals: nothing, toReturn: [] };
}

function totalsBy(by: 'personId' | 'instanceId', access: Access, where: Where, now: number) {
  return homeworkReads
    .selectFrom('reads.recipients as r')
    .select((eb) => {
      const { r } = refs(eb);
      const sumOf = (value: Expression<number | null>): Expression<string | null> =>
        sql`sum(${value}::numeric) filter (where ${allOf(isNotNull(r.score), isNotNull(r.maxScore))})`;
      return [
        r[by].as('id'),
        countAll.as('assigned'),
        countWhere(isDone(r, now)).as('completed'),
        countWhere(allOf(r.late, isNot(r.progress, 'open'))).as('late'),
        countWhere(isOverdue(r, now)).as('missing'),
        rounded(sql`avg(${r.score}::numeric)`).as('averageScore'),
        ...shareOf(sumOf(r.score), sumOf(r.maxScore)),
      ];
    })
    .where((eb) => {
      const { r } = refs(eb);
      return allOf(inScope(access, r), isNot(r.progress, 'canceled'), where(r));
    })
    .groupBy(by);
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
        'points',
        'maxPoints',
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
      sql<string>`0`.as('points'),
      sql<string>`0`.as('maxPoints'),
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
        ...shareOf(sql`sum(${parts.points})`, sql`sum(${parts.maxPoints})`),
      ];
    })
    .groupBy('id');
  return byId(await findRows(db, query));
}

function shareOf(points: Expression<string | null>, maxPoints: Expression<string | null>) {
  return [
    notNull(rounded(sql`coalesce(${points}, 0)`)).as('points'),
    notNull(rounded(sql`coalesce(${maxPoints}, 0)`)).as('maxPoints'),
    rounded(sql`100 * ${points} / nullif(${maxPoints}, 0)`).as('percent'),
  ] as const;
}

function rounded(value: Expression<string | null>): SqlValue<number | null> {
  return sql`round(${value}, 2)::double precision`;
}

function byId(rows: (Totals & { id: string })[]): (id: string) => Totals {
  const found = new Map(rows.map(({ id, ...totals }) => [id, totals]));
  return (id) => found.get(id) ?? nothing;
}
