import { setTimeout } from 'node:timers/promises';
import { StoreUnavailable } from '@chalkpost/runtime';
import { gate } from '@chalkpost/testing';
import { MAX_APPEND_BYTES, START } from '../event-log';
import { event } from '../event-log.contract';
import { toPosition } from './stored-form';
import { ids, stubs } from './stub.test-kit';

const { open, connect } = stubs();
const never = new Promise(() => undefined);

function writeOthers(stub, count) {
  for (let n = 0; n < count; n++)
    if (n % 2) stub.log.write('$stats', '$statsCollected');
    else stub.log.write('order-1', 'OrderPlaced', '{}', n % 4 ? 'null' : '{"hash":"theirs"}');
}

async function eventsSentFor(stub, work) {
  let sent = 0;
  stub.hooks.beforeSending = () => void sent++;
  await work();
  return sent;
}

describe('among the events of the server and of other applications', () => {
  it('finds a log with none of ours empty', async () => {
    const { stub, log } = await open();
    writeOthers(stub, 50);
    expect([await log.head(), await log.readAll(START, 5)]).toEqual([START, []]);
  });

  it('fills a page across long runs of them, and finds the head behind one', async () => {
    const { stub, log } = await open();
    const events = [0, 1, 2].map((revision) => event('a-1', revision));
    const positions = [];
    for (const each of events) {
      positions.push(await log.append([each]));
      writeOthers(stub, 1200);
    }
    expect(ids(await log.readAll(START, 2))).toEqual(ids(events.slice(0, 2)));
    expect(ids(await log.readAll(positions[1], 2))).toEqual([events[2].id]);
    expect(await (await connect(stub.url)).head()).toBe(positions[2]);
  });

  it('skips links and system copies that carry our metadata', async () => {
    const { stub, log } = await open();
    const position = await log.append([event('a-1', 0)]);
    stub.log.write('index', '$>', '0@a-1', '{"chalkpostHash":"hash 0"}');
    stub.log.write('$copies', 'Tested', '{}', '{"chalkpostHash":"hash 0"}');
    expect([await log.head(), await log.readAll(position, 5)]).toEqual([position, []]);
  });

  it.each([
    ['an idle follower', (log, position) => log.readAll(position, 500)],
    ['the search for the head', (log) => log.head()],
  ])('does not let %s read the same tail again', async (_, look) => {
    const { stub, log } = await open();
    const position = await log.append([event('a-1', 0)]);
    writeOthers(stub, 600);
    const answer = await look(log, position);
    for (let round = 0; round < 10; round++) {
      writeOthers(stub, 3);
      const sent = await eventsSentFor(stub, async () => expect(await look(log, position)).toEqual(answer));
      expect(sent).toBeLessThanOrEqual(4);
    }

    const next = await log.append([event('a-1', 1)]);
    writeOthers(stub, 30);
    expect(await log.head()).toBe(next);
    // Twice, as a follower whose batch failed would ask.
    expect(await log.readAll(position, 500)).toMatchObject([{ position: next }]);
    expect(await log.readAll(position, 500)).toMatchObject([{ position: next }]);
  });

  it('fails loudly on one inside a stream of ours', async () => {
    const { stub, log } = await open();
    stub.log.write('a-1', 'AddedByHand');
    await expect(log.readStream('a-1', 0, 5)).rejects.toThrow('Chalkpost did not write');
  });
});

describe('positions', () => {
  it('sort in log order, whatever their size', () => {
    const positions = [0n, 9n, 10n, 2n ** 53n, 2n ** 53n + 1n, 2n ** 63n - 1n].map((commit) =>
      toPosition({ commit, prepare: commit }),
    );
    expect([...new Set([START, ...positions])].sort()).toEqual([START, ...positions]);
  });

  it('are not made up for a server that does not give them', () => {
    expect(() => toPosition({ commit: 2n ** 64n - 1n, prepare: 2n ** 64n - 1n })).toThrow('22.10 or later');
  });

  it('of the Postgres log are refused', async () => {
    const { log } = await open();
    await expect(log.readAll('0000000000000007', 5)).rejects.toThrow('another log');
  });
});

describe('a page', () => {
  async function openWith(count, body) {
    const { stub, log } = await open();
    for (let revision = 0; revision < count; revision++) await log.append([event('a-1', revision, body)]);
    return { stub, log };
  }

  it('of large events outlasts the deadline while data is flowing', async () => {
    const { stub, log } = await openWith(16, JSON.stringify('x'.repeat(MAX_APPEND_BYTES - 2)));
    // A slow line: the page takes four seconds or more.
    stub.hooks.beforeSending = () => setTimeout(250);
    const pages = await Promise.all([log.readAll(START, 500), log.readStream('a-1', 0, 500)]);
    expect(pages.map((page) => page.length)).toEqual([16, 16]);
  });

  it('that breaks off is read again, and not taken for the end of the log', async () => {
    const { stub, log } = await openWith(6);
    let sent = 0;
    stub.hooks.beforeSending = () => (++sent === 5 ? Promise.reject(new Error('Broken')) : undefined);
    expect((await log.readAll(START, 500)).map(({ revision }) => revision)).toEqual([0, 1, 2, 3, 4, 5]);
  });

  it('that stalls is given up, and not taken for the end of the stream', async () => {
    const { stub, log } = await openWith(2);
    let sent = 0;
    stub.hooks.beforeSending = () => (++sent > 1 ? never : undefined);
    await expect(log.readStream('a-1', 0, 500)).rejects.toThrow(StoreUnavailable);
  });

  it('that is cut short by closing fails', async () => {
    const { stub, log } = await openWith(2);
    const halfway = gate();
    stub.hooks.beforeSending = ({ revision }) => (revision === 1 ? (halfway.open(), never) : undefined);
    const failed = expect(log.readStream('a-1', 0, 500)).rejects.toThrow(StoreUnavailable);
    await halfway.opened;
    await log.close();
    await failed;
  });
});
