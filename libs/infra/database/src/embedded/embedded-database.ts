import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { CannotStart, log } from '@chalkpost/runtime';
import type { PGlite } from '@electric-sql/pglite';
import { sql } from 'kysely';
import { Database, type Lock, type Sql } from '../database';
import { createCluster, openDurably } from './durable-pglite';
import { embeddedSql } from './embedded-sql';
import { lockFolder } from './folder-lock';

const UPKEEP_EVERY = 60_000;

/** PGlite in the data folder. It has one connection: never wait for an outside query inside a transaction. */
export class EmbeddedDatabase extends Database {
  private readonly upkeep = setInterval(() => void this.keepUp(), UPKEEP_EVERY).unref();

  private constructor(
    private readonly pglite: PGlite,
    readonly sql: Sql,
    private readonly unlock: () => Promise<void>,
  ) {
    super();
  }

  static async open(dataDir: string): Promise<EmbeddedDatabase> {
    await mkdir(dataDir, { recursive: true, mode: 0o700 }).catch((error: Error) => {
      throw new CannotStart(`DATA_DIR cannot be used: ${error.message}`);
    });
    const unlock = await lockFolder(dataDir);
    try {
      const folder = join(dataDir, 'postgres');
      if (!existsSync(folder)) await createCluster(folder);
      const pglite = await openDurably(folder);
      return new EmbeddedDatabase(pglite, await embeddedSql(pglite), unlock);
    } catch (error) {
      await unlock();
      throw error;
    }
  }

  async listen(channel: string, listener: (payload?: string) => void): Promise<void> {
    // Holding the connection keeps the LISTEN out of somebody else's transaction.
    await this.sql.connection().execute(() => this.pglite.listen(channel, listener));
  }

  async close(): Promise<void> {
    clearInterval(this.upkeep);
    await this.sql.connection().execute(() => this.pglite.close());
    await this.unlock();
  }

  /** The folder's lock has kept every other process out already. */
  protected lockAcrossProcesses(): Promise<Lock> {
    return Promise.resolve({ isHeld: () => true, release: () => Promise.resolve() });
  }

  /** PGlite runs no background workers, so this does the work of autovacuum and the checkpointer. */
  async keepUp(): Promise<void> {
    try {
      await sql`select pg_stat_force_next_flush()`.execute(this.sql);
      const { rows } = await sql<{ name: string }>`
        select relid::regclass::text as name from pg_stat_user_tables
        where n_mod_since_analyze > 50 + n_live_tup / 10`.execute(this.sql);
      for (const { name } of rows) await sql`vacuum (analyze) ${sql.raw(name)}`.execute(this.sql);
      if (rows.length > 0) await sql`checkpoint`.execute(this.sql);
    } catch (err) {
      log.error({ err }, 'Upkeep of the embedded database failed');
    }
  }
}
