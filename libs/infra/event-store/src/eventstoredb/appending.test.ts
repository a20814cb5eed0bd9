import { TooLarge } from '@chalkpost/rules';
import { StoreUnavailable } from '@chalkpost/runtime';
import { gate, until } from '@chalkpost/testing';
import { MAX_APPEND_BYTES, RevisionConflict, START } from '../event-log';
import { event } from '../event-log.contract';
import { ids, inTurn, stubs } from './stub.test-kit';

const { open, connect } = stubs();
const text = (bytes) => Buffer.from(bytes).toString();

describe('the stored form', () => {
  it.each([
    ['{"a":"é😀\\u0000","b":[1,null]}', 'application/json'],
    ['{"b":1, "a":2}', 'application/octet-stream'],
    ['{"n":12345678901234567890,"1":1.0}', 'application/octet-stream'],
    ['\uFEFFnot JSON', 'application/octet-stream'],
  ])('keeps the bytes of %s, as %s', async (body, contentType) => {
    const { stub, log } = await open();
    await log.append([event('a-1', 0, body)]);
    const [stored] = stub.log.stream('a-1');
    expect([text(stored.data), stored.contentType, stored.type]).toEqual([body, contentType, 'Tested']);
    expect(text(stored.metadata)).toBe('{"chalkpostHash":"hash 0"}');
    expect((await log.readAll(START, 1))[0].body).toBe(body);
  });
});

describe('an append', () => {
  it('never expects "any" revision', async () => {
    const { stub, log } = await open();
    const expected = [];
    stub.hooks.beforeCommit = (append) => void expected.push(append.expected);
    await log.append([event('a-1', 0), event('a-1', 1)]);
    await log.append([event('a-1', 2)]);
    expect(expected).toEqual([-1, 1]);
  });

  it('is a plain append with a deadline, although the server offers the batch append', async () => {
    const { stub, log } = await open();
    const calls = [];
    stub.hooks.onCall = (call) => calls.push(call);
    await log.append([event('a-1', 0)]);
    expect(calls.map(({ method, deadline }) => [method, deadline < Infinity])).toEqual([
      ['Streams/Append', true],
    ]);
  });

  it('is refused as too large when the metadata of many events takes it over the limit', async () => {
    const { stub, log } = await open();
    const body = JSON.stringify('x'.repeat(MAX_APPEND_BYTES / 1024 - 2));
    const events = Array.from({ length: 1024 }, (_, revision) => event('a-1', revision, body));
    await expect(log.append(events)).rejects.toThrow(TooLarge);
    expect(stub.log.stream('a-1')).toEqual([]);
  });
});

describe('an append whose outcome is unknown', () => {
  it.each([
    [['silence']],
    [['broken-connection']],
    [['commit-timeout', 'commit-timeout']],
    [['broken-connection', 'no-position']],
    [['broken-connection', 'conflict']],
  ])('is written once and answers with its position, after %j', async (mishaps) => {
    const { stub, log } = await open();
    const start = await log.append([event('a-1', 0)]);
    const events = [event('a-1', 1), event('a-1', 2)];
    const attempts = [];
    stub.hooks.beforeCommit = (append) => void attempts.push(append);
    stub.hooks.afterCommit = inTurn(...mishaps);

    const position = await log.append(events);

    expect(attempts.length).toBeGreaterThan(1);
    for (const attempt of attempts) expect(attempt).toEqual({ stream: 'a-1', expected: 0, ids: ids(events) });
    const stored = await log.readAll(start, 10);
    expect(ids(stored)).toEqual(ids(events));
    expect(stored[1].position).toBe(position);
  });

  it('is no conflict when another writer has built on it', async () => {
    const { stub, log } = await open();
    const other = await connect(stub.url);
    const ours = event('a-1', 0);
    stub.hooks.afterCommit = inTurn('broken-connection');
    const steps = [() => undefined, () => other.append([event('a-1', 1)])];
    stub.hooks.beforeCommit = () => steps.shift()?.();
    const position = await log.append([ours]);
    await until('the other has written', () => stub.log.stream('a-1').length === 2);
    expect(await log.readStream('a-1', 0, 10)).toMatchObject([{ id: ours.id, position }, { revision: 1 }]);
  });

  it('is a conflict when it was lost and another writer took its place', async () => {
    const { stub, log } = await open();
    const other = await connect(stub.url);
    const theirs = event('a-1', 0);
    const steps = [() => other.append([theirs]).then(() => Promise.reject(new Error('Lost')))];
    stub.hooks.beforeCommit = () => steps.shift()?.();
    await expect(log.append([event('a-1', 0)])).rejects.toThrow(RevisionConflict);
    expect(ids(stub.log.stream('a-1'))).toEqual([theirs.id]);
  });

  it('is written once when the first attempt commits after the second', async () => {
    const { stub, log } = await open();
    const [commit, committed] = [gate(), gate()];
    stub.hooks.beforeCommit = inTurn(commit.opened);
    await log.append([event('a-1', 0)]);
    stub.hooks.afterCommit = () => committed.open();
    commit.open();
    await committed.opened;
    expect(stub.log.stream('a-1')).toHaveLength(1);
  });

  it('answers once the first attempt is indexed, although the server has dropped the repeat', async () => {
    const { stub, log } = await open();
    const catchUp = stub.log.holdIndex();
    let attempts = 0;
    stub.hooks.beforeCommit = () => void (++attempts === 2 && setImmediate(catchUp));
    const position = await log.append([event('a-1', 0)]);
    expect([attempts, await log.readAll(START, 5)]).toMatchObject([2, [{ position }]]);
  });

  it('stays unknown, and is no conflict, when no attempt is answered', async () => {
    const { stub, log } = await open();
    stub.hooks.afterCommit = () => 'broken-connection';
    stub.hooks.beforeSending = () => Promise.reject(new Error('Broken'));
    await expect(log.append([event('a-1', 0)])).rejects.toThrow(StoreUnavailable);
    expect(stub.log.stream('a-1')).toHaveLength(1);
  });
});
