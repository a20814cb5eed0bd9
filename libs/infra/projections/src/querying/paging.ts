import type { Sql } from '@chalkpost/database';
import { Invalid, storable } from '@chalkpost/rules';
import {
  expressionBuilder,
  sql,
  type Expression,
  type SelectQueryBuilder,
  type StringReference,
} from 'kysely';
import { parameter, type Arguments } from './compiled-once';
import { compare } from './conditions';
import { findRows, refs, type RowRefs } from './queries';

export interface Paging {
  cursor?: string;
  limit: number;
}

export interface Page<Item> {
  items: Item[];
  nextCursor: string | null;
}

/** Text that is unique among the query's rows, and the direction in which to follow it. */
export type PageOrder<DB, TB extends keyof DB> = [
  key: StringReference<DB, TB> | ((rows: RowRefs<DB, TB>) => Expression<string>),
  direction: 'asc' | 'desc',
];

type Keyed<Item> = Item & { sortKey?: string };

/** Pages by key, so that the hundredth page costs what the first does, and a new row shifts nothing. */
export async function page<DB, TB extends keyof DB, Item>(
  db: Sql,
  query: SelectQueryBuilder<DB, TB, Item>,
  order: NoInfer<PageOrder<DB, TB>>,
  paging: Paging,
): Promise<Page<Item>> {
  return toPage(await findRows(db, onePage(query, order, paging)), paging);
}

/** The rows of any of `queries`. Each is cut to a page first, which Postgres would not do by itself. */
export async function pageOfAny<DB, TB extends keyof DB, Item>(
  db: Sql,
  queries: SelectQueryBuilder<DB, TB, Item>[],
  order: NoInfer<PageOrder<DB, TB>>,
  paging: Paging,
): Promise<Page<Item>> {
  const pages = queries.map((query) => onePage(query, order, paging));
  const merged = sql<Keyed<Item>>`
    ${sql.join(pages, sql` union `)} order by sort_key ${sql.raw(order[1])} limit ${paging.limit + 1}`;
  return toPage(await findRows(db, merged), paging);
}

/** The statement behind `page`. It has one row more than the page, which shows that there is a next page. */
export function onePage<DB, TB extends keyof DB, Item>(
  query: SelectQueryBuilder<DB, TB, Item>,
  [by, direction]: NoInfer<PageOrder<DB, TB>>,
  { cursor, limit }: Arguments<Paging>,
): Expression<Keyed<Item>> {
  const key = typeof by === 'string' ? sql.ref<string>(by) : by(refs(expressionBuilder(query)));
  const rest = cursor
    ? query.where(compare(key, direction === 'asc' ? '>' : '<', parameter(cursor, readCursor)))
    : query;
  return rest
    .select(sql`${key}`.as('sortKey'))
    .orderBy(key, direction)
    .limit(parameter(limit, (size: number) => size + 1))
    .$castTo<Keyed<Item>>();
}

/** For the rows of `onePage`. */
export function toPage<Item>(rows: Keyed<Item>[], { limit }: Paging): Page<Item> {
  const lastKey = rows.length > limit ? rows[limit - 1]?.sortKey : undefined;
  return {
    items: rows.slice(0, limit).map(withoutSortKey),
    nextCursor: lastKey === undefined ? null : Buffer.from(lastKey).toString('base64url'),
  };
}

function readCursor(cursor: string): string {
  const key = storable(Buffer.from(cursor, 'base64url').toString());
  if (Buffer.from(key).toString('base64url') !== cursor)
    throw new Invalid('cursor must be a nextCursor from this list');
  return key;
}

function withoutSortKey<Item>(row: Keyed<Item>): Item {
  delete row.sortKey;
  return row;
}
