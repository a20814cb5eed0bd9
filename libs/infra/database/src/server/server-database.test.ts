import { describeWith, startPgBouncer, startTlsPostgres, until } from '@chalkpost/testing';
import { sql } from 'kysely';
import pg from 'pg';
import { notify } from '../database';
import { ServerDatabase } from './server-database';

describeWith(['postgres-programs', 'openssl', 'pgbouncer'], 'a hosted database', () => {
  let postgres;
  let url;
  const toClose = [];

  async function connect(address) {
    const database = await ServerDatabase.connect(address);
    toClose.push(() => database.close());
    return database;
  }
  async function pooler(mode) {
    const started = await startPgBouncer(url, mode);
    toClose.push(() => started.stop());
    return started;
  }
  const first = async (database, text) => (await sql.raw(text).execute(database.sql)).rows[0];

  beforeAll(async () => {
    postgres = await startTlsPostgres('IP:127.0.0.1');
    url = await postgres.createDatabase();
  });
  afterEach(async () => {
    for (const close of toClose.splice(0).reverse()) await close();
  });
  afterAll(() => postgres.stop());

  describe('with TLS', () => {
    it.each(['verify-full', 'require'])('is trusted by way of sslrootcert, with sslmode=%s', async (mode) => {
      const database = await connect(`${url}?sslmode=${mode}&sslrootcert=${postgres.authority}`);
      expect(await first(database, 'select ssl from pg_stat_ssl where pid = pg_backend_pid()')).toEqual({
        ssl: true,
      });
    });

    it.each([
      ['no TLS is asked for', () => url, /no encryption.*sslmode=verify-full/],
      ['the authority is unknown', () => `${url}?sslmode=require`, /not from an authority.*sslrootcert=/],
      [
        'the file is missing',
        () => `${url}?sslrootcert=${postgres.authority}.old`,
        /authority\.crt\.old.*must be readable/,
      ],
      [
        'the certificate names another host',
        () => `${url.replace('127.0.0.1', 'localhost')}?sslrootcert=${postgres.authority}`,
        /for another host/,
      ],
      [
        'the server has no TLS',
        async () => `${(await pooler('session')).url}?sslmode=verify-full`,
        /Turn TLS on/,
      ],
    ])('says what to do when %s', async (_, address, cure) => {
      await expect(connect(await address())).rejects.toThrow(cure);
    });
  });

  describe('behind PgBouncer', () => {
    it('has one holder of a lock, notifications and its time-outs in session mode', async () => {
      const { url: pooled } = await pooler('session');
      const [one, other] = [await connect(pooled), await connect(pooled)];
      const lock = await one.tryLock('leader');
      expect([lock.isHeld(), await other.tryLock('leader')]).toEqual([true, undefined]);

      const heard = new Promise(
        (resolve) => void one.listen('news', resolve).then(() => notify(other.sql, 'news', 'hello')),
      );
      expect(await heard).toBe('hello');
      expect(
        await first(one, `select current_setting('idle_in_transaction_session_timeout') as pause`),
      ).toEqual({ pause: '15s' });

      await one.close();
      await until('the lock is free', () => other.tryLock('leader'));
    });

    it.each(['transaction', 'statement'])('is refused in %s mode, with the cure', async (mode) => {
      const { url: pooled } = await pooler(mode);
      const outcomes = await Promise.allSettled([1, 2, 3].map(() => connect(pooled)));
      for (const { reason } of outcomes)
        expect(reason?.message).toMatch(/pooler in transaction or statement mode.*pool_mode = session/);
    });

    it('is refused in transaction mode though it overhears what others listen for', async () => {
      const { url: pooled } = await pooler('transaction');
      const stranger = new pg.Client(pooled);
      await stranger.connect();
      toClose.push(() => stranger.end());
      // It stays on the server connection, which the pooler hands out next.
      await stranger.query('listen news');
      const direct = await connect(`${url}?sslrootcert=${postgres.authority}`);
      let isSettled = false;
      const outcomes = Promise.allSettled([1, 2, 3].map(() => connect(pooled))).finally(
        () => (isSettled = true),
      );
      const chatter = sql`do $$ begin for i in 1..500 loop notify news; commit; end loop; end $$`;
      while (!isSettled) await chatter.execute(direct.sql);
      for (const { reason } of await outcomes) expect(reason?.message).toMatch(/pooler in transaction/);
    });

    it('gives no lock twice when the mode changes under two processes, and goes on once it is back', async () => {
      const bouncer = await pooler('session');
      const [one, other] = [await connect(bouncer.url), await connect(bouncer.url)];
      const lock = await one.tryLock('chief');
      await bouncer.switchTo('transaction');
      const tryOther = () => other.tryLock('chief').catch(() => 'away');
      await until('one of them has lost its backend', async () => {
        const second = await tryOther();
        expect(Boolean(second?.isHeld) && lock.isHeld()).toBe(false);
        return second === 'away' || !lock.isHeld();
      });
      await bouncer.whileDown(() => Promise.resolve());
      await until('the lock can be had again', async () => (await tryOther())?.isHeld);
    });
  });
});
