import type { Sql } from '@chalkpost/database';
import { NotFound } from '@chalkpost/rules';
import {
  NOOP_QUERY_EXECUTOR,
  QueryCreator,
  sql,
  type AliasableExpression,
  type Expression,
  type ExpressionBuilder,
  type StringReference,
} from 'kysely';

/** A select statement, known only by its rows. It can be run, or used inside another. */
export type Subquery<Row> = AliasableExpression<Row>;

/** An expression that can also be selected under a name. */
export type SqlValue<Value> = AliasableExpression<Value>;

/** The columns of one row of a query. Shared conditions take these, and so fit any query that has such a row. */
export type RowRef<Row> = { readonly [Name in keyof Row]: SqlValue<Row[Name]> };

export type RowRefs<DB, TB extends keyof DB> = { readonly [Alias in TB]: RowRef<DB[Alias]> };

/** Builds queries over these tables and no others. It has no connection: `findRows`, `one` and `page` run them. */
export function queriesOver<Tables>(): QueryCreator<Tables> {
  return new QueryCreator({ executor: NOOP_QUERY_EXECUTOR });
}

/**
 * The rows that are in a query at this point, by alias: `refs(eb).p.id` is `eb.ref('p.id')`. SQL resolves an alias to
 * the innermost table that has it, so a function that puts its arguments into a subquery uses aliases of its own.
 */
export function refs<DB, TB extends keyof DB>(eb: ExpressionBuilder<DB, TB>): RowRefs<DB, TB> {
  const row = (alias: string): object =>
    new Proxy({}, { get: (_, name: string) => eb.ref(`${alias}.${name}` as StringReference<DB, TB>) });
  return new Proxy({} as RowRefs<DB, TB>, { get: (_, alias: string) => row(alias) });
}

/** For branches that each have a narrower type than the whole, which Kysely's own `unionAll` refuses. Postgres pairs their columns by position. */
export function unionAll<Row>(...branches: Expression<NoInfer<Row>>[]): Subquery<Row> {
  return sql`(${sql.join(branches, sql` union all `)})`;
}

export async function findRows<Row>(db: Sql, query: Expression<Row>): Promise<Row[]> {
  return (await sql<Row>`${query}`.execute(db)).rows;
}

/** The first row. If there is none, `what` is not found. */
export async function one<Row>(db: Sql, query: Expression<Row>, what: string): Promise<Row> {
  return firstOf(await findRows(db, query), what);
}

export function firstOf<Row>([row]: Row[], what: string): Row {
  if (!row) throw new NotFound(what);
  return row;
}
