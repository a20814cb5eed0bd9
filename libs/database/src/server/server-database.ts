import { CannotStart, log } from '@chalkpost/runtime';
import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import { Database, plugins, type Sql } from '../database';
import { Listening } from './listening';

const CONNECT_TIMEOUT = 3_000;

export class ServerDatabase extends Database {
  readonly sql: Sql;
  private readonly listening: Listening;

  private constructor(url: string) {
    super();
    const config = {
      connectionString: url,
      connectionTimeoutMillis: CONNECT_TIMEOUT,
      keepAlive: true,
      types,
    };
    const pool = new pg.Pool({ ...config, max: 16 });
    // Unheard, the error of a dropped connection would end the process. Queries report their own.
    pool.on('connect', (client) => client.on('error', () => undefined));
    pool.on('error', (err) => log.warn({ err }, 'An idle database connection was lost'));
    this.sql = new Kysely({ dialect: new PostgresDialect({ pool }), plugins });
    this.listening = new Listening(config);
  }

  static async connect(url: string): Promise<ServerDatabase> {
    const database = new ServerDatabase(url);
    try {
      const { rows } = await sql<{
        encoding: string;
      }>`select current_setting('server_encoding') as encoding`.execute(database.sql);
      if (rows[0]?.encoding !== 'UTF8')
        throw new Error(`its encoding is ${rows[0]?.encoding} and must be UTF8`);
      return database;
    } catch (error) {
      await database.close();
      const { message, code } = error as NodeJS.ErrnoException;
      throw new CannotStart(`The database at DATABASE_URL cannot be used: ${message || code}`);
    }
  }

  listen(channel: string, listener: (payload?: string) => void): Promise<void> {
    return this.listening.add(channel, listener);
  }

  async close(): Promise<void> {
    await this.listening.close();
    await this.sql.destroy();
  }
}

/** Counts come back as numbers, as they do from the embedded database. */
const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.INT8, Number);
