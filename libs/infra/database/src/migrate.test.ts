import { describeWith, startPostgres, until } from '@chalkpost/testing';
import { expect, it } from '@jest/globals';
import { sql } from 'kysely';
import { whileStarting } from './migrate';
import { ServerDatabase } from './server/server-database';

describeWith(['postgres'], 'processes that start at once', () => {
  it('see what the one before them made, though they had looked for it in vain', async () => {
    const postgres = await startPostgres();
    const url = await postgres.createDatabase();
    const [first, second] = [await ServerDatabase.connect(url), await ServerDatabase.connect(url)];
    const exists = async (db) =>
      (await sql`select to_regnamespace('made') is not null as found`.execute(db)).rows[0].found;
    try {
      await whileStarting(second.sql, async (transaction) => expect(await exists(transaction)).toBe(false));
      let seenBySecond;
      await whileStarting(first.sql, async (transaction) => {
        seenBySecond = whileStarting(second.sql, exists);
        await until('the second waits', async () => {
          const waiting = sql`select from pg_locks join pg_database d on d.oid = database where not granted and datname = current_database()`;
          return (await waiting.execute(transaction)).rows.length > 0;
        });
        await sql`create schema made`.execute(transaction);
      });
      expect(await seenBySecond).toBe(true);
    } finally {
      await Promise.all([first.close(), second.close()]);
      await postgres.stop();
    }
  });
});
