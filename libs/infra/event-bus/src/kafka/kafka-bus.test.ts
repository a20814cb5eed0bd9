import { randomUUID } from 'node:crypto';
import { Settings } from '@chalkpost/config';
import { EmbeddedDatabase, migrate } from '@chalkpost/database';
import { eventTable, PostgresEventLog } from '@chalkpost/event-store';
import { Clock, log as logger } from '@chalkpost/runtime';
import { describeWith, gate, scratchFolders, startKafka, startSecureKafka, until } from '@chalkpost/testing';
import { jest } from '@jest/globals';
import { busTables } from '../checkpoints';
import { Unreadable } from '../event-bus';
import { kafkaClient, withAdmin } from './client';
import { checkKafka, KafkaBus } from './kafka-bus';
import { Publisher } from './publisher';

jest.setTimeout(180_000);
logger.level = 'silent';

// Hooks run in this order, and the database must close before its folder goes.
afterAll(() => database.close());
const newFolder = scratchFolders();
const running = [];
let database;
let log;
let stream;

beforeAll(async () => {
  database = await EmbeddedDatabase.open(await newFolder());
  await migrate(database.sql, 'test', [...eventTable, ...busTables]);
  log = new PostgresEventLog(database);
});
beforeEach(() => (stream = `test-${randomUUID()}`));

async function stopAll() {
  for (const stop of running.splice(0).reverse()) await stop();
}

const append = (revision, to = stream) =>
  log.append([
    { id: randomUUID(), stream: to, revision, type: 'Tested', body: '{"text":"private"}', hash: '' },
  ]);

function newBus(settings, installationId = randomUUID()) {
  const bus = new KafkaBus(settings, installationId, { log, db: database.sql, clock: new Clock() });
  running.push(() => bus.close());
  return bus;
}

async function relay(bus) {
  for (const work of await bus.relay(() => true)) running.push(() => work.stop());
}

/** `stored` gets the revisions of this test's stream, once their step has run. `before` may delay or fail a batch. */
async function subscribe(bus, before = () => undefined) {
  const stored = [];
  const subscription = await bus.subscribe(async (refs) => {
    const own = refs.filter((ref) => ref.stream === stream);
    if (own.length > 0) await before(own);
    return async () => void stored.push(...own.map(({ revision }) => revision));
  });
  running.push(() => subscription.stop());
  return {
    stored,
    subscription,
    has: (revision) => until(`revision ${revision} is stored`, () => stored.includes(revision)),
  };
}

describeWith(['kafka'], 'the Kafka bus', () => {
  let broker;
  let settings;
  const admin = (work) => withAdmin(kafkaClient(settings), work);

  async function readTopic(topic, isEnough) {
    const consumer = kafkaClient(settings).consumer({ groupId: randomUUID(), maxWaitTimeInMs: 100 });
    const messages = [];
    await consumer.connect();
    await consumer.subscribe({ topic, fromBeginning: true });
    await consumer.run({
      eachMessage: async ({ partition, message }) => void messages.push({ partition, ...message }),
    });
    await until('the messages are read', () => isEnough(messages));
    await consumer.disconnect();
    return messages;
  }

  beforeAll(async () => {
    broker = await startKafka();
    settings = new Settings({ KAFKA_BROKERS: broker.brokers }).kafka;
  });
  afterEach(stopAll);
  afterAll(() => broker.stop());

  it('keys each message by its stream, and puts in it nothing but the event’s name', async () => {
    const bus = newBus(settings);
    for (const revision of [0, 1, 2]) await append(revision);
    await relay(bus);
    const own = (messages) => messages.filter(({ key }) => String(key) === stream);
    const messages = own(await readTopic(bus.topics.events, (read) => own(read).length === 3));
    expect(messages.map(({ value }) => JSON.parse(value))).toEqual(
      [0, 1, 2].map((revision) => ({ stream, revision, type: 'Tested' })),
    );
    expect(new Set(messages.map(({ partition }) => partition)).size).toBe(1);
  });

  it('gives a new group what was relayed before it joined, in order', async () => {
    const bus = newBus(settings);
    for (const revision of [0, 1, 2]) await append(revision);
    await relay(bus);
    await until(
      'all is relayed',
      async () => (await bus.backlog()) === (await log.readAll('', 1_000)).length,
    );
    const { stored, has } = await subscribe(bus);
    await has(2);
    expect(stored).toEqual([0, 1, 2]);
  });

  it('lets many make the topics at once, and can use them straight away', async () => {
    const id = randomUUID();
    const buses = [1, 2, 3, 4].map(() => newBus(settings, id));
    await Promise.all(buses.map((bus) => bus.ensureTopics()));
    const { topics } = await admin((kafka) => kafka.fetchTopicMetadata({ topics: [buses[0].topics.events] }));
    expect(topics[0].partitions.filter(({ leader }) => leader >= 0)).toHaveLength(12);
  });

  it.each([Error, TypeError, SyntaxError])(
    'commits no offset while the work fails with a %p, and never gives up on it',
    async (Fault) => {
      const bus = newBus(settings);
      await relay(bus);
      let tries = 0;
      const failing = await subscribe(bus, () => {
        tries++;
        throw new Fault('Not stored');
      });
      await append(0);
      await until('it has been tried again', () => tries >= 2);
      expect(failing.subscription.failures).toBeGreaterThan(0);
      await failing.subscription.stop();
      expect(await bus.backlog()).toBeGreaterThan(0);

      await (await subscribe(bus)).has(0);
      await until('the offset is committed', async () => (await bus.backlog()) === 0);
    },
  );

  it('keeps sending heartbeats while a handler takes its time', async () => {
    const bus = newBus(settings);
    await relay(bus);
    const [entered, finished] = [gate(), gate()];
    const { subscription, stored, has } = await subscribe(bus, () => (entered.open(), finished.opened));
    await append(0);
    await entered.opened;
    let beats = 0;
    subscription.consumer.on('consumer.heartbeat', () => beats++);
    await until('it has beaten twice', () => beats >= 2);
    finished.open();
    await has(0);
    expect(stored).toEqual([0]);
  });

  it('sets aside what cannot be read, with the reason, and loses none of its neighbours', async () => {
    const bus = newBus(settings);
    await bus.ensureTopics();
    const ref = (revision) => JSON.stringify({ stream, revision, type: 'Tested' });
    const publisher = new Publisher(kafkaClient(settings), async () => undefined);
    const values = [ref(0), '{"stream": ', null, ref(99), '{"stream":"a\\u0000","revision":-1}', ref(1)];
    await publisher.send(
      bus.topics.events,
      values.map((value) => ({ key: stream, value })),
    );
    await publisher.close();

    const { stored, has } = await subscribe(bus, (refs) => {
      if (refs.some(({ revision }) => revision === 99)) throw new Unreadable('No such event');
    });
    await has(1);
    const letters = await readTopic(bus.topics.deadLetters, (read) => read.length === 4);
    expect(letters.map(({ value }) => value && String(value))).toEqual(values.slice(1, 5));
    expect([String(letters[2].headers.reason), String(letters[2].headers.offset)]).toEqual([
      'No such event',
      '3',
    ]);
    expect([stored, bus.deadLetters]).toEqual([[0, 1], 4]);
  });

  it('shares the partitions between subscribers', async () => {
    const id = randomUUID();
    const buses = [newBus(settings, id), newBus(settings, id)];
    const handled = [0, 0];
    for (const [index, bus] of buses.entries()) {
      const subscription = await bus.subscribe(
        async (refs) => async () => void (handled[index] += refs.length),
      );
      running.push(() => subscription.stop());
    }
    const group = async () =>
      (await admin((kafka) => kafka.describeGroups([buses[0].topics.group]))).groups[0];
    await until('both have joined', () =>
      group().then(({ state, members }) => state === 'Stable' && members.length === 2),
    );
    await Promise.all(Array.from({ length: 40 }, (_, n) => append(0, `test-shared-${n}`)));
    await relay(buses[0]);
    const total = (await log.readAll('', 1_000)).length;
    await until('all are handled', () => handled[0] + handled[1] >= total);
    expect(Math.min(...handled)).toBeGreaterThan(0);
  });

  it('replaces a consumer that has crashed and a producer that has given up', async () => {
    const bus = newBus(settings);
    const [relaying] = await bus.relay(() => true);
    running.push(() => relaying.stop());
    const { subscription, has } = await subscribe(bus);
    await append(0);
    await has(0);
    const before = [subscription.consumer, bus.publisher.producer];
    await broker.whileDown(async () => {
      await append(1);
      await until('both have failed', () => relaying.failures > 0 && subscription.failures > 0);
    });
    await has(1);
    expect(before).not.toContain(subscription.consumer);
    expect(before).not.toContain(bus.publisher.producer);
  });

  it('relays everything again if the topic is lost', async () => {
    const bus = newBus(settings);
    await append(0);
    await relay(bus);
    await until('it is relayed', async () => (await bus.backlog()) > 0);
    await admin((kafka) => kafka.deleteTopics({ topics: [bus.topics.events] }));
    await until(
      'the topic is gone',
      async () => !(await admin((kafka) => kafka.listTopics())).includes(bus.topics.events),
    );
    const { stored, has } = await subscribe(bus);
    await has(0);
    expect(stored).toContain(0);
  });

  it('relays everything again when it is pointed back at an earlier topic', async () => {
    const [earlier, later] = [newBus(settings), newBus(settings)];
    await earlier.ensureTopics();
    await append(0);
    const [relaying] = await later.relay(() => true);
    await (await subscribe(later)).has(0);
    await relaying.stop();
    await relay(earlier);
    const { stored, has } = await subscribe(earlier);
    await has(0);
    expect(stored).toContain(0);
  });

  it('does not leave retention, compaction or compression to the broker’s defaults', async () => {
    const bus = newBus(settings);
    await bus.ensureTopics();
    const TOPIC = 2;
    const { resources } = await admin((kafka) =>
      kafka.describeConfigs({ resources: [{ type: TOPIC, name: bus.topics.events }] }),
    );
    const own = resources[0].configEntries.filter(({ configSource }) => configSource === 1);
    expect(own.map(({ configName, configValue }) => `${configName}=${configValue}`).sort()).toEqual([
      'cleanup.policy=delete',
      'compression.type=producer',
      'retention.ms=-1',
    ]);
  });

  it('arms no timer for a connection that is idle', async () => {
    await admin(async (kafka) => {
      const timers = jest.spyOn(globalThis, 'setTimeout');
      await kafka.listTopics();
      const delays = timers.mock.calls.map(([, delay]) => delay);
      timers.mockRestore();
      expect(delays.filter((delay) => delay <= 1)).toEqual([]);
    });
  });
});

describeWith(['secure-kafka'], 'the Kafka bus over TLS and SASL', () => {
  let broker;
  const settingsWith = (changes) => {
    const { brokers, caFile, username, password } = broker;
    return new Settings({
      KAFKA_BROKERS: brokers,
      KAFKA_CA_FILE: caFile,
      KAFKA_USERNAME: username,
      KAFKA_PASSWORD: password,
      ...changes,
    }).kafka;
  };
  beforeAll(async () => (broker = await startSecureKafka()));
  afterEach(stopAll);
  afterAll(() => broker.stop());

  it.each(['plain', 'SCRAM-SHA-512'])('carries events with %s', async (KAFKA_SASL_MECHANISM) => {
    const bus = newBus(settingsWith({ KAFKA_SASL_MECHANISM }));
    await relay(bus);
    const { stored, has } = await subscribe(bus);
    await append(0);
    await has(0);
    expect(stored).toEqual([0]);
  });

  it('names a wrong password, and a certificate that it cannot trust', async () => {
    await expect(checkKafka(settingsWith({ KAFKA_PASSWORD: 'a guess' }))).rejects.toThrow(
      /authentication failed/i,
    );
    await expect(checkKafka(settingsWith({ KAFKA_CA_FILE: undefined, KAFKA_TLS: 'on' }))).rejects.toThrow(
      /self.signed certificate/,
    );
  });
});
