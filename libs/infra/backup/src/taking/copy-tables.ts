import { hasTable, type Sql } from '@chalkpost/database';
import { sql } from 'kysely';
import { NIL } from 'uuid';
import type { Manifest } from '../format/records';
import type { PrimaryTables } from '../primary-tables';
import { unknownMigration } from '../release';

const PAGE = 2_000;

/** Rows are in Postgres's own JSON, which every major version reads and which rounds no number or time. */
export type TakeRows = (table: string, rows: string[]) => Promise<void>;

/** Only the owners of primary tables count. */
export async function appliedMigrations(db: Sql, primary: PrimaryTables[]): Promise<Manifest['migrations']> {
  const { rows } = await sql<{ owner: string; names: string[] }>`
    select owner, json_agg(name order by name) as names from migrations
    where owner = any(${primary.map(({ owner }) => owner)}::text[]) group by owner`.execute(db);
  const applied = Object.fromEntries(rows.map(({ owner, names }) => [owner, names]));
  const unknown = unknownMigration(applied, primary);
  if (unknown)
    throw new Error(`The database was written by a newer Chalkpost (${unknown}). Upgrade this one.`);
  return applied;
}

/** Whether this release has yet to migrate the database. */
export async function isOfOlderRelease(db: Sql, primary: PrimaryTables[]): Promise<boolean> {
  const applied = await appliedMigrations(db, primary);
  return primary.some(({ owner, migrations }) => migrations.length > (applied[owner]?.length ?? 0));
}

/** Call it in the snapshot's transaction. The database of an older release may lack some of the tables. */
export async function copySnapshot(snapshot: Sql, primary: PrimaryTables[], take: TakeRows): Promise<void> {
  for (const table of primary.flatMap(({ tables }) => tables)) {
    if (table === 'keys' || !(await hasTable(snapshot, table))) continue;
    await sql`declare copying cursor for select to_json(t)::text as json from ${sql.id(table)} t`.execute(
      snapshot,
    );
    for (;;) {
      const { rows } = await sql<{ json: string }>`fetch ${sql.lit(PAGE)} from copying`.execute(snapshot);
      if (rows.length === 0) break;
      await take(
        table,
        rows.map(({ json }) => json),
      );
    }
    await sql`close copying`.execute(snapshot);
  }
}

/**
 * Keys are copied outside the snapshot: there is one for each person, and so long a transaction would block
 * the embedded database. That is safe because a key commits before its first use, and its row is never
 * deleted.
 */
export async function copyKeys(db: Sql, take: TakeRows): Promise<void> {
  for (let beyond = sql`owner >= ${NIL}`; ;) {
    const { rows } = await sql<{ owner: string; json: string }>`
      select owner, to_json(keys)::text as json from keys where ${beyond} order by owner limit ${PAGE}`.execute(
      db,
    );
    const last = rows.at(-1);
    if (!last) return;
    await take(
      'keys',
      rows.map(({ json }) => json),
    );
    beyond = sql`owner > ${last.owner}`;
  }
}
