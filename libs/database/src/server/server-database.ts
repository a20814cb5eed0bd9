import { CannotStart, log } from '@chalkpost/runtime';
import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import { Database, plugins, type Lock, type Sql } from '../database';
import { cutOff, Session } from './session';

const CONNECT_TIMEOUT = 3_000;
/** After this the server rolls back the transaction of a process that has frozen, so that others can go on. */
const LONGEST_PAUSE_IN_TRANSACTION = 15_000;

export class ServerDatabase extends Database {
  readonly sql: Sql;
  private readonly session: Session;

  private constructor(url: string) {
    super();
    const config = {
      connectionString: url,
      connectionTimeoutMillis: CONNECT_TIMEOUT,
      keepAlive: true,
      types,
    };
    const pool = new pg.Pool({
      ...config,
      max: 10,
      idle_in_transaction_session_timeout: LONGEST_PAUSE_IN_TRANSACTION,
    });
    const clients = new Set<pg.Client>();
    pool.on('connect', (client) => {
      clients.add(client);
      // Unheard, the error of a dropped connection would end the process. Queries report their own.
      client.on('error', () => undefined).once('end', () => clients.delete(client));
    });
    pool.on('error', (err) => log.warn({ err }, 'An idle database connection was lost'));
    this.sql = new Kysely({ dialect: new PostgresDialect({ pool }), plugins });
    this.session = new Session(config, () => clients.forEach(cutOff));
  }

  static async connect(url: string): Promise<ServerDatabase> {
    const database = new ServerDatabase(url);
    try {
      await database.checkServer();
      await database.session.open();
      return database;
    } catch (error) {
      await database.close();
      const { message, code } = error as NodeJS.ErrnoException;
      throw new CannotStart(`The database at DATABASE_URL cannot be used: ${message || code}`);
    }
  }

  listen(channel: string, listener: (payload?: string) => void): Promise<void> {
    return this.session.listen(channel, listener);
  }

  async close(): Promise<void> {
    await this.session.close();
    await this.sql.destroy();
  }

  protected lockAcrossProcesses(name: string): Promise<Lock | undefined> {
    return this.session.tryLock(name);
  }

  private async checkServer(): Promise<void> {
    const { rows } = await sql<{ encoding: string; version: number }>`
      select current_setting('server_encoding') as encoding,
        current_setting('server_version_num')::integer / 10000 as version`.execute(this.sql);
    const { encoding, version = 0 } = rows[0] ?? {};
    if (encoding !== 'UTF8') throw new Error(`its encoding is ${encoding} and must be UTF8`);
    if (version < 15) throw new Error(`it is PostgreSQL ${version} and must be 15 or later`);
  }
}

/** Counts come back as numbers, as they do from the embedded database. */
const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.INT8, Number);
