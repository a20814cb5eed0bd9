import { sql, type Expression, type SqlBool } from 'kysely';
import type { SqlValue } from './queries';

/** Both drivers are set to return a `bigint` as a number. */
export const countAll: SqlValue<number> = sql`count(*)`;

export function countWhere(test: Expression<SqlBool | null>): SqlValue<number> {
  return sql`count(*) filter (where ${test})`;
}

/** How many rows a subquery has. */
export function countRows(rows: Expression<object>): SqlValue<number> {
  return sql`(select count(*) from ${rows} counted_rows)`;
}

/** Over `integer` values only. The sum of counts is a `numeric`, which the drivers return as text. */
export function sumOrZero(value: Expression<number>): SqlValue<number> {
  return sql`coalesce(sum(${value}), 0)`;
}

/** An empty list where there are no rows. */
export function jsonList<Item>(item: Expression<Item>, orderBy?: Expression<unknown>): SqlValue<Item[]> {
  return sql`coalesce(json_agg(${item}${orderBy ? sql` order by ${orderBy}` : sql``}), '[]')`;
}

export function commaList(text: Expression<string>, orderBy: Expression<unknown>): SqlValue<string | null> {
  return sql`string_agg(${text}, ', ' order by ${orderBy})`;
}

export function earliest(time: Expression<Date | null>): SqlValue<Date | null> {
  return sql`min(${time})`;
}

export function latest(time: Expression<Date | null>): SqlValue<Date | null> {
  return sql`max(${time})`;
}
