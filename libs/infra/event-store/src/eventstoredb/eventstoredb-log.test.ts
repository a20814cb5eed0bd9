import { describeWith, gate, startEventStoreStub, useEventStore } from '@chalkpost/testing';
import { event, eventLogContract } from '../event-log.contract';
import { EventStoreDbLog } from './eventstoredb-log';

function eventStoreDbLog(start, slowWriter) {
  let server;
  let store;
  beforeAll(async () => {
    server = await start();
    const [log, other] = [
      await EventStoreDbLog.connect(server.url),
      await EventStoreDbLog.connect(server.url),
    ];
    // The server gives a position only as it commits, so no writer ever waits for a slow one.
    store = { log, other, slowWriter: (...args) => slowWriter(server, log, ...args), isBlocked: () => false };
  });
  afterAll(async () => {
    await store?.log.close();
    await store?.other.close();
    await server?.stop();
  });

  eventLogContract(() => store);

  it('answers a repeated append as it did the first, and writes it once', async () => {
    const stream = `test-${crypto.randomUUID()}`;
    const appends = [
      [event(stream, 0), event(stream, 1)],
      [event(stream, 2), event(stream, 3)],
    ];
    const positions = [await store.log.append(appends[0]), await store.log.append(appends[1])];
    expect([await store.other.append(appends[0]), await store.other.append(appends[1])]).toEqual(positions);
    expect(await store.log.readStream(stream, 0, 10)).toHaveLength(4);
  });
}

describe('the EventStoreDB log on the stub', () => {
  eventStoreDbLog(startEventStoreStub, async (stub, log, events, commit) => {
    const arrived = gate();
    stub.hooks.beforeCommit = async ({ stream }) => {
      if (stream !== events[0].stream) return;
      arrived.open();
      await commit;
    };
    const done = log.append(events);
    await arrived.opened;
    return { done };
  });
});

describeWith(['eventstore'], 'the EventStoreDB log on a server', () => {
  // A real commit cannot be held from outside, so the writer is slow to send.
  eventStoreDbLog(useEventStore, (_, log, events, commit) => ({
    done: commit.then(() => log.append(events)),
  }));
});
