import { CannotStart, log } from '@chalkpost/runtime';
import pg from 'pg';
import { createSql } from '../create-sql';
import { Database, type Lock, type Sql } from '../database';
import { cutOff } from './cut-off';
import { explainFailure } from './explain-failure';
import { Session } from './session';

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
    const clients = new Set<pg.Client>();
    const prepare = async (client: pg.Client): Promise<void> => {
      clients.add(client);
      // Without a listener, a dropped connection's error would end the process. Queries report their own
      // errors.
      client.on('error', () => undefined).once('end', () => clients.delete(client));
      // PgBouncer refuses these as start-up parameters. Postgres decides on JIT by the cost of every subquery, even one
      // that never runs, and then spends a second compiling a statement that takes ten milliseconds.
      await client.query(
        `set idle_in_transaction_session_timeout = ${LONGEST_PAUSE_IN_TRANSACTION}; set jit = off`,
      );
    };
    // The pool waits for the hook's promise, although its types say that there is none.
    const onConnect = prepare as (client: pg.ClientBase) => unknown;
    const pool = new pg.Pool({ ...config, max: 10, onConnect });
    pool.on('error', (err) => log.warn({ err }, 'An idle database connection was lost'));
    this.sql = createSql(pool);
    this.session = new Session(config, () => clients.forEach(cutOff));
  }

  static async connect(url: string): Promise<ServerDatabase> {
    const database = new ServerDatabase(url);
    try {
      await database.session.open();
      return database;
    } catch (error) {
      await database.close();
      throw new CannotStart(`The database at DATABASE_URL cannot be used: ${explainFailure(error)}`);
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
}

/** Counts come back as numbers, as they do from the embedded database. */
const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.INT8, Number);
