import { until } from '@chalkpost/testing';
import { START } from '../event-log';
import { event } from '../event-log.contract';
import { stubs } from './stub.test-kit';

const { open } = stubs();

async function listen(log) {
  const hints = [];
  await log.onAppend((...args) => hints.push(args));
  hints.length = 0;
  return hints;
}

it('serves all listeners from one subscription, even if one throws, and ends it on closing', async () => {
  const { stub, log } = await open();
  await log.onAppend(() => {
    throw new Error('A faulty listener');
  });
  const [first, second] = [await listen(log), await listen(log)];
  await log.append([event('a-1', 0)]);
  await until('both have a hint', () => first.length && second.length);
  expect(stub.subscriptions).toBe(1);
  await log.close();
  await until('the subscription has ended', () => stub.subscriptions === 0);
});

it.each(['with an error', 'quietly'])('resubscribes and hints, each time it is dropped %s', async (how) => {
  const { stub, log } = await open();
  const hints = await listen(log);
  for (let revision = 0; revision < 3; revision++) {
    stub.dropSubscriptions(how);
    await until('the resubscription is hinted at', () => hints.splice(0).length);
    await log.append([event('a-1', revision)]);
    await until('the append is hinted at', () => hints.splice(0).length);
    expect(stub.subscriptions).toBe(1);
  }
});

it('hints after a restart of the server, at what it missed', async () => {
  const { stub, log } = await open();
  const hints = await listen(log);
  await stub.whileDown(() => log.head().catch(() => undefined));
  expect(await until('the hint comes', () => hints.length)).toBe(1);
});

it.each(['whileDown', 'whileHung'])(
  'can be asked for %s, and hints once the server is back',
  async (away) => {
    const { stub, log } = await open();
    const hints = await stub[away](() => listen(log));
    await until('the hint comes', () => hints.length);
    expect(stub.subscriptions).toBe(1);
  },
);

it('takes no position from the subscription, whose checkpoint is past events that nobody has read', async () => {
  const { stub, log } = await open();
  await log.append([event('a-1', 0)]);
  const hints = await listen(log);
  await log.append([event('a-1', 1)]);
  stub.dropSubscriptions();
  await until('it has resubscribed', () => stub.subscriptions && hints.length);
  expect(hints.flat()).toEqual([]);
  expect((await log.readAll(START, 5)).map(({ revision }) => revision)).toEqual([0, 1]);
});
