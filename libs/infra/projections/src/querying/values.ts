import { toIso } from '@chalkpost/rules';
import {
  expressionBuilder,
  sql,
  type AliasedExpression,
  type CaseThenBuilder,
  type Expression,
  type SqlBool,
} from 'kysely';
import { parameter, type Argument } from './compiled-once';
import type { SqlValue } from './queries';

/** A value to send as a parameter, or an expression. */
export type Operand<Value> = Value | Expression<Value | null>;

/** Milliseconds since 1970. */
export type TimeArgument = Argument<number>;

/** A parameter to compare with a time column. */
export function timeAt(time: TimeArgument, offset = 0): Expression<Date> {
  return sql`${parameter(time, (given: number) => toIso(given + offset))}`;
}

/** Goes into the statement's text, so it is only for constants. */
export function literal<const Value extends string | number | boolean | null>(value: Value): SqlValue<Value> {
  return sql.lit(value);
}

/** For a parameter whose type Postgres cannot infer. */
export function asUuid(id: Operand<string | null>): SqlValue<string> {
  return sql`${id}::uuid`;
}

/** For a column that may be null, where the query's joins or conditions rule that out. */
export function notNull<Value>(value: Expression<Value | null>): SqlValue<Value> {
  return sql`${value}`;
}

export function coalesce<Value, Last>(
  ...values: [...Expression<Value | null>[], Expression<Last>]
): SqlValue<Value | Last> {
  return sql`coalesce(${sql.join(values)})`;
}

export function caseWhen(test: Expression<SqlBool | null>): CaseThenBuilder<object, never, unknown, never> {
  return expressionBuilder<object>().case().when(test);
}

export function plus(...terms: Expression<number>[]): SqlValue<number> {
  return sql`(${sql.join(terms, sql` + `)})`;
}

/** For a time inside JSON. */
export function milliseconds<Time extends Date | null>(
  time: Expression<Time>,
): SqlValue<Time extends Date ? number : null> {
  return sql`extract(epoch from ${time}) * 1000`;
}

/** The one column of a subquery, which may have no row. */
export function scalar<Row>(rows: Expression<Row>): SqlValue<Row[keyof Row] | null> {
  return sql`${rows}`;
}

/** The one column of a subquery's rows. */
export function arrayOf<Row>(rows: Expression<Row>): SqlValue<Row[keyof Row][]> {
  return sql`array${rows}`;
}

/** An array as a table with one column. */
export function unnest<Item, Alias extends string, Name extends string>(
  items: Expression<Item[] | null>,
  alias: Alias,
  name: Name,
): AliasedExpression<Record<Name, Item>, Alias> {
  return sql<Record<Name, Item>>`unnest(${items})`.as<Alias>(sql`${sql.id(alias)} (${sql.id(name)})`);
}

/** A time as text that sorts as the time does, for a key that a list is paged by. */
export function sortableTime(time: Expression<Date | null>): SqlValue<string | null> {
  return sql`to_char(${time} at time zone 'UTC', 'YYYYMMDDHH24MISSMS')`;
}
