import { until } from '@chalkpost/testing';
import { START } from '../event-log';
import { event } from '../event-log.contract';
import { LogWentBack } from './faults';
import { ids, stubs } from './stub.test-kit';

const { open, connect } = stubs();

async function watched(marks = []) {
  const { stub, log } = await open();
  const lost = [];
  log.checkAgainst({ marks: async () => marks, noteLoss: async (mark) => void lost.push(mark) });
  await log.append([event('a-1', 0)]);
  return { stub, log, lost, putBack: stub.log.snapshot() };
}

describe('a log that has been put back', () => {
  it('takes no append after a reconnection that no call saw, though another event now has the position', async () => {
    const marks = [];
    const { stub, log, lost, putBack } = await watched(marks);
    const [other, gone] = [await connect(stub.url), event('b-1', 0)];
    marks.push({ ...gone, position: await other.append([gone]) });
    await stub.whileDown(putBack);
    expect(await other.append([event('b-1', 0)])).toBe(marks[0].position);

    await expect(log.append([event('a-1', 1)])).rejects.toThrow(LogWentBack);
    await expect(log.readStream('a-1', 0, 5)).rejects.toThrow(LogWentBack);
    expect([stub.log.stream('a-1').length, lost]).toEqual([1, []]);
  });

  it('acknowledges no append at a position that it has given before, on a connection that stayed open', async () => {
    const { log, lost, putBack } = await watched();
    const gone = event('b-1', 0);
    await log.append([gone]);
    putBack();
    await expect(log.append([event('a-1', 1)])).rejects.toThrow(LogWentBack);
    expect(ids(lost)).toEqual([gone.id]);
  });

  it('is noticed by a process that only reads, on a connection that stayed open', async () => {
    const { log, putBack } = await watched();
    await log.append([event('b-1', 0)]);
    putBack();
    const error = await until('it refuses', () =>
      log.readStream('a-1', 0, 5).then(
        () => undefined,
        (failure) => failure,
      ),
    );
    expect(error).toBeInstanceOf(LogWentBack);
  });

  it('hides no new event when only those of others were lost', async () => {
    const { stub, log, putBack } = await watched();
    const position = await log.head();
    for (let count = 0; count < 20; count++) stub.log.write('$stats', '$statsCollected');
    expect(await log.readAll(position, 5)).toEqual([]);
    await stub.whileDown(putBack);
    const next = await log.append([event('a-1', 1)]);
    expect(await log.readAll(position, 5)).toMatchObject([{ position: next }]);
    expect(await log.head()).toBe(next);
  });
});

describe('a position inside a record', () => {
  it('is no outage, and has no event', async () => {
    const { log } = await open();
    await log.append([event('a-1', 0)]);
    const [first] = await log.readAll(START, 1);
    const inside = String(BigInt(first.position) + 1n).padStart(first.position.length, '0');
    await expect(log.readAll(inside, 5)).rejects.toThrow(LogWentBack);
    expect([await log.eventAt(inside), await log.eventAt(first.position)]).toEqual([undefined, first]);
  });
});
