import { once } from 'node:events';
import { createServer } from 'node:net';
import { StoreUnavailable } from '@chalkpost/runtime';
import { gate, until } from '@chalkpost/testing';
import { START } from '../event-log';
import { event } from '../event-log.contract';
import { NoResponse } from './faults';
import { failureOf, stubs } from './stub.test-kit';

const { start, connect, open, afterwards } = stubs();

const everyCall = (log) => [
  log.append([event(`a-${crypto.randomUUID()}`, 0)]),
  log.readStream('a-1', 0, 5),
  log.readAll(START, 5),
  log.head(),
];

async function expectUnavailable(log) {
  const errors = await Promise.all(everyCall(log).map(failureOf));
  for (const error of errors) expect(error).toBeInstanceOf(StoreUnavailable);
  return errors;
}

describe('while the server is unavailable', () => {
  it('connects all the same', async () => {
    const stub = await start();
    const log = await stub.whileDown(() => connect(stub.url));
    expect(await log.head()).toBe(START);
  });

  it('fails on the refusal and not on a deadline, and works at the first call afterwards', async () => {
    const { stub, log } = await open();
    const position = await log.append([event('a-1', 0)]);
    await stub.whileDown(async () => {
      for (let round = 0; round < 10; round++)
        for (const { cause } of await expectUnavailable(log)) expect(cause).not.toBeInstanceOf(NoResponse);
    });
    expect(await log.head()).toBe(position);
    await Promise.all(everyCall(log));
  });

  it('gives up on a server that hangs, and works afterwards', async () => {
    const { stub, log } = await open();
    await log.head();
    await stub.whileHung(() => expectUnavailable(log));
    await Promise.all(everyCall(log));
  });

  it('gives up on a socket that never speaks, and leaves it for a new one', async () => {
    const { stub, log } = await open();
    await stub.whileDown(async () => {
      const mute = createServer((socket) => afterwards(() => socket.on('error', () => undefined).destroy()));
      await once(mute.listen(stub.port, '127.0.0.1'), 'listening');
      await expectUnavailable(log).finally(() => mute.close());
    });
    await Promise.all(everyCall(log));
  });

  it('loses no acknowledged append and writes none twice, over restarts under load', async () => {
    const { stub, log } = await open();
    const acknowledged = [];
    let restarts = Promise.resolve();
    const writer = async (stream) => {
      for (let revision = 0; revision < 30; revision++) {
        const next = event(stream, revision);
        const position = await until('it is taken', () =>
          log.append([next]).catch((error) => expect(error).toBeInstanceOf(StoreUnavailable)),
        );
        if (acknowledged.push({ ...next, position }) % 40 === 0)
          restarts = restarts.then(() => stub.whileDown(() => undefined));
      }
    };
    await Promise.all(['a', 'b', 'c', 'd', 'e'].map(writer));
    await restarts;
    expect(await log.readAll(START, 500)).toEqual(
      acknowledged.sort((a, b) => (a.position < b.position ? -1 : 1)),
    );
  });
});

describe('in a cluster', () => {
  async function cluster() {
    const [leader, follower] = [await start(), await start()];
    follower.hooks.leaderPort = leader.port;
    return { leader, follower };
  }

  it('sends every call to the leader, whatever the URL prefers', async () => {
    const { leader, follower } = await cluster();
    const calls = [];
    leader.hooks.onCall = (call) => calls.push(call);
    await Promise.all(everyCall(await connect(`${follower.url}&nodePreference=follower`)));
    expect(calls.length).toBeGreaterThanOrEqual(4);
    expect(calls.filter(({ requiresLeader }) => !requiresLeader)).toEqual([]);
  });

  it('finds the new leader when the old one is gone', async () => {
    const { leader, follower } = await cluster();
    const log = await connect(`esdb://127.0.0.1:${leader.port},127.0.0.1:${follower.port}?tls=false`);
    await log.append([event('a-1', 0)]);
    await leader.stop();
    follower.hooks.leaderPort = undefined;
    await log.append([event('b-1', 0)]);
    expect([leader.log.stream('a-1').length, follower.log.stream('b-1').length]).toEqual([1, 1]);
  });

  it('is unavailable while no node answers', async () => {
    const stub = await start();
    const log = await connect(stub.url.replace('esdb', 'kurrentdb+discover'));
    await stub.whileDown(() => expectUnavailable(log));
    await until('it is found again', () => log.append([event('a-1', 0)]).catch(() => undefined));
  });
});

describe('the client', () => {
  it('makes all calls on one connection', async () => {
    const { stub, log } = await open();
    const peers = new Set();
    stub.hooks.onCall = ({ peer }) => peers.add(peer);
    await Promise.all([log.onAppend(() => undefined), ...everyCall(log), ...everyCall(log)]);
    expect(peers.size).toBe(1);
  });

  it('is not disturbed when a second one in the process fails and closes', async () => {
    const [first, second] = [await open(), await open()];
    const [arrived, commit] = [gate(), gate()];
    first.stub.hooks.beforeCommit = () => (arrived.open(), commit.opened);
    const appended = first.log.append([event('a-1', 0)]);
    await arrived.opened;
    await second.log.append([event('a-1', 0)]);
    await second.stub.whileDown(() => expectUnavailable(second.log));
    await second.log.close();
    commit.open();
    expect(await appended).toBe(await first.log.head());
  });

  it('takes no call once it is closed', async () => {
    const { log } = await open();
    await log.close();
    await expectUnavailable(log);
  });
});
