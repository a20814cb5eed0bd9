import { EmbeddedDatabase, migrate, ServerDatabase } from '@chalkpost/database';
import { describeWith, gate, scratchFolders, startPostgres } from '@chalkpost/testing';
import { sql } from 'kysely';
import { event, eventLogContract } from '../event-log.contract';
import { eventTable } from './event-table';
import { PostgresEventLog } from './postgres-event-log';

const newFolder = scratchFolders();

function postgresLog(open, isBlocked) {
  let database;
  let store;
  let cleanUp;
  beforeAll(async () => {
    [database, cleanUp] = await open();
    await migrate(database.sql, 'test', eventTable);
    store = {
      log: new PostgresEventLog(database),
      other: new PostgresEventLog(database),
      slowWriter,
      isBlocked: () => isBlocked(database),
    };
  });
  afterAll(async () => {
    await database.close();
    await cleanUp?.();
  });

  async function slowWriter(events, commit) {
    const written = gate();
    const done = database.sql.transaction().execute(async (transaction) => {
      await new PostgresEventLog({ sql: transaction }).append(events);
      written.open();
      await commit;
    });
    await written.opened;
    return { done };
  }

  eventLogContract(() => store);

  it('lets concurrent appends share a commit', async () => {
    await Promise.all(Array.from({ length: 20 }, (_, n) => store.log.append([event(`shared-${n}`, 0)])));
    const { rows } =
      await sql`select count(distinct xmin::text) as commits from events where stream like 'shared-%'`.execute(
        database.sql,
      );
    expect(rows).toEqual([{ commits: 1 }]);
  });

  it.each([`update events set body = ''`, 'delete from events', 'truncate events'])(
    'refuses "%s"',
    async (statement) => {
      await expect(sql.raw(statement).execute(database.sql)).rejects.toThrow('Stored events never change');
    },
  );
}

describe('the Postgres log on PGlite', () => {
  // It has one connection, so everything waits for an open transaction.
  postgresLog(
    async () => [await EmbeddedDatabase.open(await newFolder())],
    () => true,
  );
});

describeWith(['postgres'], 'the Postgres log on a server', () => {
  postgresLog(
    async () => {
      const server = await startPostgres();
      return [await ServerDatabase.connect(await server.createDatabase()), server.stop];
    },
    async (database) =>
      (await sql`select from pg_locks where not granted`.execute(database.sql)).rows.length > 0,
  );
});
