import {
  builtCommand,
  describeWith,
  Launched,
  openPage,
  query,
  startCluster,
  startEventStoreStub,
  startKafka,
  startPostgres,
  startRelay,
  startSmtpServer,
  Teacher,
  until,
} from '@chalkpost/testing';
import { jest } from '@jest/globals';
import { Load } from './load';
import { findLosses, MOST_REPEATS, repeatedMail } from './nothing-lost';

jest.setTimeout(240_000);

describeWith(['postgres', 'kafka'], 'two of each service, under load', () => {
  let postgres, kafka, eventStore, smtp, toPostgres, toEventStore, databaseUrl, cluster, teachers, load;
  const copiesOf = (service) => cluster.copies.filter((copy) => copy.service === service);
  const leading = async () =>
    Promise.all(copiesOf('projector').map((copy) => copy.metric('chalkpost_projector_leading')));
  const leader = async () =>
    copiesOf('projector')[(await until('one leads', async () => (await leading()).indexOf(1) + 1)) - 1];

  /** New work gets all the way: acknowledged, mailed, recorded and shown. */
  async function expectWorkToFlow() {
    const { teacher, id, email } = await load.more();
    await smtp.waitFor(email);
    const shown = async () => {
      const answers = await Promise.allSettled(
        copiesOf('command-api').map(({ url }) => teacher.call('GET', `${url}/api/v1/instances/${id}`)),
      );
      return answers.some(({ value }) => value?.body.status === 'sent');
    };
    await until('it shows as sent', shown);
    expect(load.surprises).toEqual([]);
  }

  async function expectCommandsToGet503() {
    const answers = await Promise.all(
      Array.from({ length: 30 }, () => teachers[0].call('PATCH', '/profile', { displayName: 'Away' })),
    );
    expect(answers.map(({ status, body }) => `${status} ${body.code}`)).toEqual(
      Array(30).fill('503 store-away'),
    );
    const statuses = ['/healthz', '/readyz'].map(async (path) => (await openPage(cluster.url + path)).status);
    expect(await Promise.all(statuses)).toEqual([200, 503]);
  }

  beforeAll(async () => {
    [postgres, kafka, eventStore, smtp] = await Promise.all([
      startPostgres(),
      startKafka(),
      startEventStoreStub(),
      startSmtpServer(),
    ]);
    databaseUrl = await postgres.createDatabase();
    [toPostgres, toEventStore] = await Promise.all([startRelay(databaseUrl), startRelay(eventStore.url)]);
    const settings = {
      DATABASE_URL: toPostgres.url,
      KAFKA_BROKERS: kafka.brokers,
      EVENTSTORE_URL: toEventStore.url,
      SMTP_URL: smtp.url,
    };
    cluster = await startCluster(settings, 2);
    teachers = await Promise.all([1, 2].map(() => Teacher.signUp(cluster.url, smtp)));
    load = new Load(
      teachers,
      copiesOf('command-api').map(({ url }) => url),
    ).start(smtp);
  });

  afterAll(async () => {
    await load?.stop();
    await cluster?.stop();
    await Promise.all(
      [toPostgres, toEventStore, postgres, kafka, eventStore, smtp].map((server) => server?.stop()),
    );
  });

  it('start all at once on empty stores, with one projector leading', async () => {
    await expectWorkToFlow();
    expect((await leading()).sort()).toEqual([0, 1]);
  });

  it('tell a page on one command-api what was done on the other', async () => {
    const [first, second] = copiesOf('command-api');
    const live = await fetch(`${second.url}/api/v1/live`, { headers: { cookie: teachers[0].cookie } });
    const reader = live.body.pipeThrough(new TextDecoderStream()).getReader();
    await teachers[0].ok('PATCH', `${first.url}/api/v1/profile`, { displayName: 'Ms Byron' });
    await until('the change is heard', async () => (await reader.read()).value.includes('account'));
    await reader.cancel();
    expect((await teachers[0].get(`${second.url}/api/v1/profile`)).displayName).toBe('Ms Byron');
  });

  async function expectToSurviveKilling(_, find) {
    const copy = await find();
    await copy.kill('SIGKILL');
    await expectWorkToFlow();
    await copy.start();
  }

  async function expectToRideOut(_, during) {
    await during(expectCommandsToGet503);
    await expectWorkToFlow();
  }

  it.each([
    ['the leading projector', leader],
    ['a command-api', () => copiesOf('command-api')[1]],
  ])('go on when %s is killed', expectToSurviveKilling);

  it('go on when the leading projector freezes, and come to no harm when it thaws', async () => {
    await (await leader()).whileFrozen(expectWorkToFlow);
    await expectWorkToFlow();
  });

  it('take commands while Kafka is down, show the lag, and then send their mail', async () => {
    let waiting;
    await kafka.whileDown(async () => {
      waiting = await load.more();
      expect(await (await leader()).metric('chalkpost_relay_lag_seconds')).toBeGreaterThan(0);
      expect(smtp.to(waiting.email)).toEqual([]);
    });
    await smtp.waitFor(waiting.email);
    await expectWorkToFlow();
  });

  it.each([
    ['down', (work) => eventStore.whileDown(work)],
    ['silent', (work) => toEventStore.whileSilent(work)],
  ])('answer 503 while EventStoreDB is %s, and resume unaided', expectToRideOut);

  it('keep answering through a rebuild', async () => {
    await expectWorkToFlow();
    const rebuild = new Launched([...builtCommand, 'rebuild'], cluster.settings);
    let exitCode;
    void rebuild.exitCode().then((code) => (exitCode = code));
    const [known] = load.people;
    await until(
      'the rebuild ends',
      async () => {
        expect((await known.teacher.call('GET', `/people/${known.id}`)).status).toBe(200);
        return exitCode !== undefined;
      },
      120_000,
    );
    expect([exitCode, rebuild.output]).toEqual([0, expect.stringContaining('Switched to the fresh tables')]);
    await expectWorkToFlow();
  });

  it('have sent no mail twice through any of those', () => {
    expect(load.sendings.filter(({ email }) => smtp.to(email).length > 1)).toEqual([]);
  });

  it.each([
    ['one notifier', () => copiesOf('notifier')[0]],
    ['the other notifier', () => copiesOf('notifier')[1]],
  ])('go on when %s is killed', expectToSurviveKilling);

  it.each([
    ['down', (work) => postgres.whileDown(work)],
    ['silent', (work) => toPostgres.whileSilent(work)],
  ])('answer 503 while Postgres is %s, and resume unaided', expectToRideOut);

  it('have, after all that, every acknowledged command once and every mail', async () => {
    await load.stop();
    const sql = (text) => query(databaseUrl, text);
    await until(
      'all mail is recorded',
      async () =>
        (await sql(`select from reads.recipients where delivery = 'sent'`)).length >= load.sendings.length,
    );
    expect(await findLosses(load, smtp, sql)).toEqual([]);
    // Two kills of one notifier, and two losses of Postgres by both.
    expect(repeatedMail(smtp).length).toBeLessThanOrEqual(6 * MOST_REPEATS);
  });

  it('have logged only JSON, with correlation ids and no personal data, and stop cleanly', async () => {
    expect(await cluster.kill('SIGTERM')).toBe(0);
    const lines = cluster
      .output()
      .split('\n')
      .filter((line) => line && !/ is ready|^Made a new installation/.test(line));
    expect(lines.map((line) => JSON.parse(line)).some(({ correlationId }) => correlationId)).toBe(true);
    expect(lines.filter((line) => /wombat|school\.example|Byron/i.test(line))).toEqual([]);
  });
});
