import { CannotStart } from '@chalkpost/runtime';
import { sql } from 'kysely';
import type { Sql } from './database';

/** Once released, a migration never changes: add another. */
export interface Migration {
  name: string;
  statements: string[];
}

/** Runs `work` in a transaction that no other starting process can overlap. */
export function whileStarting<Result>(db: Sql, work: (transaction: Sql) => Promise<Result>): Promise<Result> {
  return db.transaction().execute(async (transaction) => {
    await sql`select pg_advisory_xact_lock(hashtext('chalkpost start'))`.execute(transaction);
    // A connection caches failed catalog lookups. Locking a table clears that cache, but an advisory lock
    // does not.
    await sql`select from pg_catalog.pg_namespace limit 0`.execute(transaction);
    return work(transaction);
  });
}

const precautions = new WeakMap<Sql, () => Promise<void>>();

/**
 * Registers `work` to run once, before the first migration on this database. If it fails, no migration runs.
 * It is a hook because each owner migrates as it starts, so no caller knows beforehand whether any will.
 */
export function beforeMigrating(db: Sql, work: () => Promise<void>): void {
  let done: Promise<void> | undefined;
  precautions.set(db, () => (done ??= work()));
}

/** Applies those of one owner's migrations that have not run yet: all of them or none. */
export async function migrate(db: Sql, owner: string, migrations: Migration[]): Promise<void> {
  const precaution = precautions.get(db);
  if (precaution && (await findPending(db, owner, migrations)).length > 0) await precaution();
  await whileStarting(db, (transaction) => applyMigrations(transaction, owner, migrations));
}

/** For a caller that is inside `whileStarting` already. */
export async function applyMigrations(
  transaction: Sql,
  owner: string,
  migrations: Migration[],
): Promise<void> {
  await sql`create table if not exists migrations (owner text, name text, primary key (owner, name))`.execute(
    transaction,
  );
  for (const { name, statements } of await findPending(transaction, owner, migrations)) {
    for (const statement of statements) await sql.raw(statement).execute(transaction);
    await sql`insert into migrations values (${owner}, ${name})`.execute(transaction);
  }
}

async function findPending(db: Sql, owner: string, migrations: Migration[]): Promise<Migration[]> {
  const { rows } = await sql<{ name: string }>`select name from migrations where owner = ${owner}`.execute(
    db,
  );
  const unknown = rows.find((row) => !migrations.some(({ name }) => name === row.name));
  if (unknown) {
    throw new CannotStart(
      `The database was written by a newer Chalkpost (${owner}: ${unknown.name}). Upgrade this one.`,
    );
  }
  return migrations.filter(({ name }) => !rows.some((row) => row.name === name));
}
