import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { servicesToStart } from '@chalkpost/cli';
import { Settings } from '@chalkpost/config';
import { contexts } from '@chalkpost/contexts';
import { Database } from '@chalkpost/database';
import { EventLog } from '@chalkpost/event-store';
import { host } from '@chalkpost/host';
import {
  copyEmptyDatabase,
  describeWith,
  freePort,
  startSmtpServer,
  Teacher,
  until,
  usePostgres,
} from '@chalkpost/testing';
import { sql } from 'kysely';
import { withCheapPasswordHash } from './cheap-password-hash';
import { TestClock } from './test-clock';

/** The whole product inside the test's process, on a clock that the test can set, with a real mail server. */
export class Installation {
  clock = new TestClock();
  /** A suite that stops the server needs one of its own, and puts `startPostgres` here. */
  findPostgres = usePostgres;

  async setUp(onServer, variables = {}, fillFolder = copyEmptyDatabase) {
    this.mail = await startSmtpServer();
    this.postgres = onServer ? await this.findPostgres() : undefined;
    this.variables = {
      PORT: String(await freePort()),
      DATA_DIR: await mkdtemp(join(tmpdir(), 'chalkpost-')),
      DATABASE_URL: await this.postgres?.createDatabase(),
      SMTP_URL: this.mail.url,
      RATE_LIMITS: 'off',
      DAILY_BACKUPS: '0',
      LOG_LEVEL: process.env.LOG_LEVEL ?? 'silent',
      ...variables,
    };
    if (!onServer) await fillFolder(this.variables.DATA_DIR);
    this.url = `http://localhost:${this.variables.PORT}`;
    await this.restart();
  }

  async stop() {
    await this.running?.stop();
    this.running = undefined;
  }

  async restart(changes = {}) {
    await this.stop();
    Object.assign(this.variables, changes);
    this.running = await host(
      contexts,
      servicesToStart(undefined, resolve('dist/web')),
      new Settings(this.variables),
      this.clock,
    );
  }

  /** A second command-api, which shares only the stores and the clock. Answers with where it listens. */
  async addReplica() {
    const PORT = String(await freePort());
    const settings = new Settings({ ...this.variables, PORT, PUBLIC_URL: this.url });
    this.replica = await host(
      contexts,
      servicesToStart('command-api', resolve('dist/web')),
      settings,
      this.clock,
    );
    return `http://localhost:${PORT}`;
  }

  async tearDown() {
    await this.replica?.stop();
    await this.stop();
    await this.mail.stop();
    await this.postgres?.stop();
    await rm(this.variables.DATA_DIR, { recursive: true });
  }

  part(token) {
    return this.running.app.get(token);
  }

  async sql(text) {
    return (await sql.raw(text).execute(this.part(Database).sql)).rows;
  }

  signUp(profile) {
    return withCheapPasswordHash(() => Teacher.signUp(this.url, this.mail, profile));
  }

  head() {
    return this.part(EventLog).head();
  }

  /** Waits until nothing more would happen unless a request came or time passed. */
  async settle() {
    await until('the background work is done', async () => {
      const head = await this.head();
      // A follow-up that got ahead of the projector looks again after half a second, and counts as due meanwhile.
      const [idle] = await this.sql(`
        select (select min(due_at - case when key like 'follow-up %' then 500 else 0 end) from due_work) as due_at
        from reads.checkpoint projected, notifier_checkpoint planned
        where projected.position = '${head}' and planned.position = '${head}'
          and not exists (select from due_work where lease is not null)`);
      // The clock is read after the query. A task that was planned while the query waited is due too.
      return idle && (idle.dueAt ?? Infinity) > this.clock.now() && head === (await this.head());
    });
  }

  async travelTo(time) {
    await this.settle();
    this.clock.set(time);
    await this.settle();
  }
}

function suiteOn(onServer, suite, variables) {
  const installation = new Installation();
  beforeAll(() => installation.setUp(onServer, variables));
  afterAll(() => installation.tearDown());
  suite(installation);
}

/**
 * The usual choice. It needs nothing installed, and its one connection hangs code that waits for another query
 * inside a transaction. Running on one database is enough, because other suites run the SQL on both: `tenancy` calls
 * every route, and `rebuilding`, `figures` and `replay` fill the read tables.
 */
export function describeEmbedded(title, suite, variables) {
  describe(`${title}, embedded`, () => suiteOn(false, suite, variables));
}

/**
 * For what takes several connections: races, locks, leases, NOTIFY and replicas. Also for SQL that `tenancy` does
 * not reach and an embedded suite already runs, since the oldest supported server is older than the embedded one.
 */
export function describeOnServer(title, suite, variables) {
  describeWith(['postgres'], `${title}, on a PostgreSQL server`, () => suiteOn(true, suite, variables));
}

/**
 * Twice the time, so only for a subject on which the two can differ: collation and search, the types that the drivers
 * return, odd bytes, transactions that change the schema, or SQL that no other suite runs on either.
 */
export function describeOnBoth(title, suite, variables) {
  describeEmbedded(title, suite, variables);
  describeOnServer(title, suite, variables);
}
