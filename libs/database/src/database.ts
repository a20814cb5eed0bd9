import { CamelCasePlugin, sql, type Kysely } from 'kysely';

/** A connection or a transaction. Each library names its own tables with `withTables`. */
export type Sql = Kysely<Record<never, never>>;

/** Postgres, embedded or on a server. */
export abstract class Database {
  abstract readonly sql: Sql;

  /**
   * Hears `notify` from every process. Notices can be lost with a connection, so after a gap the
   * listener is called with no payload, and should look for itself.
   */
  abstract listen(channel: string, listener: (payload?: string) => void): Promise<void>;

  abstract close(): Promise<void>;
}

/** Columns are snake_case in SQL and camelCase in code. */
export const plugins = [new CamelCasePlugin({ maintainNestedObjectKeys: true })];

/** Inside a transaction, listeners hear of it only after the commit. */
export async function notify(db: Sql, channel: string, payload = ''): Promise<void> {
  await sql`select pg_notify(${channel}, ${payload})`.execute(db);
}
