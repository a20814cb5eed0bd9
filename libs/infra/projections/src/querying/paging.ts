import type { Sql } from '@chalkpost/database';
import { Invalid, NotFound, storable } from '@chalkpost/rules';
import { sql, type RawBuilder } from 'kysely';

export interface Paging {
  cursor?: string;
  limit: number;
}

export interface Page<Item> {
  items: Item[];
  nextCursor: string | null;
}

type Order = [column: string | RawBuilder<unknown>, direction: 'asc' | 'desc'];

/**
 * Pages by key, so that the hundredth page costs what the first does, and a new row shifts nothing.
 * `select` ends in a where clause and selects the unique text column `by` as `sort_key`.
 */
export async function page<Item>(
  db: Sql,
  select: RawBuilder<Item>,
  order: Order,
  paging: Paging,
): Promise<Page<Item>> {
  const { limit } = paging;
  const { rows } = await sql<Item & { sortKey?: string }>`${onePage(select, order, paging)}`.execute(db);
  const lastKey = rows.length > limit ? rows[limit - 1]?.sortKey : undefined;
  return {
    items: rows.slice(0, limit).map(withoutSortKey),
    nextCursor: lastKey === undefined ? null : Buffer.from(lastKey).toString('base64url'),
  };
}

/** The rows of any of `selects`. Each is cut to a page first, which Postgres would not do by itself. */
export function pageOfAny<Item>(
  db: Sql,
  selects: RawBuilder<Item>[],
  order: Order,
  paging: Paging,
): Promise<Page<Item>> {
  const pages = selects.map((select) => sql`(${onePage(select, order, paging)})`);
  const merged = sql<Item>`select * from (${sql.join(pages, sql` union `)}) pages where true`;
  return page(db, merged, ['sort_key', order[1]], paging);
}

/** With one row more, which shows that there is a next page. */
function onePage(
  select: RawBuilder<unknown>,
  [by, direction]: Order,
  { cursor, limit }: Paging,
): RawBuilder<unknown> {
  const column = typeof by === 'string' ? sql.raw(by) : by;
  const beyond = when(
    cursor,
    (given) => sql`${column} ${sql.raw(direction === 'asc' ? '>' : '<')} ${readCursor(given)}`,
  );
  return sql`${select} ${beyond} order by ${column} ${sql.raw(direction)} limit ${limit + 1}`;
}

export async function one<Item>(db: Sql, select: RawBuilder<Item>, what: string): Promise<Item> {
  const { rows } = await sql<Item & { sortKey?: string }>`${select}`.execute(db);
  if (!rows[0]) throw new NotFound(what);
  return withoutSortKey(rows[0]);
}

/** A further condition, if the caller asked for it. */
export function when<Value>(
  value: Value | undefined,
  condition: (value: Value) => RawBuilder<unknown>,
): RawBuilder<unknown> {
  return value ? sql`and (${condition(value)})` : sql``;
}

function readCursor(cursor: string): string {
  const key = storable(Buffer.from(cursor, 'base64url').toString());
  if (Buffer.from(key).toString('base64url') !== cursor)
    throw new Invalid('cursor must be a nextCursor from this list');
  return key;
}

function withoutSortKey<Item>(row: Item & { sortKey?: string }): Item {
  delete row.sortKey;
  return row;
}
