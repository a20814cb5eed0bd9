import { randomUUID } from 'node:crypto';
import { describeWith, handIn, startEmptyEventStore, until, useKafka } from '@chalkpost/testing';
import { Installation } from '../support/installation';

const started = [];
afterEach(async () => {
  for (const stop of started.splice(0).reverse()) await stop();
});

async function use(starting) {
  const server = await starting;
  started.push(() => server.stop());
  return server;
}

async function install(variables) {
  const chalkpost = new Installation();
  started.push(() => chalkpost.tearDown());
  await chalkpost.setUp(false, variables);
  return chalkpost;
}

async function expectTheJobToBeDone(chalkpost) {
  const teacher = await chalkpost.signUp();
  const { groupId, students } = await teacher.addClass(3);
  const id = await teacher.send({ groupId });
  await handIn((await chalkpost.mail.waitFor(students[0].email)).link, 'Three quarters');
  await until('all are recorded', async () =>
    (await teacher.list(`/instances/${id}/recipients`)).every(({ delivery }) => delivery === 'sent'),
  );
  expect(await teacher.get(`/instances/${id}`)).toMatchObject({ submittedCount: 1, recipientCount: 3 });
}

describe('EVENTSTORE_URL alone', () => {
  it('does the job, and from then on that database and that log only start together', async () => {
    const [own, empty] = [await use(startEmptyEventStore()), await use(startEmptyEventStore())];
    const chalkpost = await install({ EVENTSTORE_URL: own.url });
    await expectTheJobToBeDone(chalkpost);
    expect(await chalkpost.sql('select from events')).toEqual([]);

    await expect(chalkpost.restart({ EVENTSTORE_URL: empty.url })).rejects.toThrow(
      'The database belongs to another event log',
    );
    await expect(chalkpost.restart({ EVENTSTORE_URL: undefined })).rejects.toThrow(
      'The database belongs to another event log',
    );
    await expect(install({ EVENTSTORE_URL: own.url })).rejects.toThrow(
      'The event log belongs to another database',
    );
    await chalkpost.restart({ EVENTSTORE_URL: own.url });
    await chalkpost.settle();
    await chalkpost.sql(`update reads.checkpoint set position = '9' || position`);
    await expect(chalkpost.restart()).rejects.toThrow('has seen events that the event log lacks');
  });
});

describeWith(['kafka'], 'KAFKA_BROKERS alone', () => {
  it('does the job, can be switched on and off with no mail repeated, and keeps to its own topic', async () => {
    const kafka = { KAFKA_BROKERS: (await use(useKafka())).brokers, KAFKA_TOPIC: `school-${randomUUID()}` };
    const chalkpost = await install({});
    await expectTheJobToBeDone(chalkpost);
    await chalkpost.restart(kafka);
    await expectTheJobToBeDone(chalkpost);
    await chalkpost.restart({ KAFKA_BROKERS: undefined });
    await chalkpost.settle();
    expect(chalkpost.mail.received).toHaveLength(2 * (1 + 3));

    await expect(install(kafka)).rejects.toThrow(
      `The Kafka topic ${kafka.KAFKA_TOPIC} belongs to another installation`,
    );
  }, 240_000);
});
