import { until } from '@chalkpost/testing';
import { EventCatalog } from './envelope/event-catalog';
import { follow, isAllBulk } from './follower';

/** A follower of a log in memory, on a clock that moves only when it is told to. */
async function following(options) {
  const [events, batches, timers] = [[], [], new Set()];
  let [now, position, wake] = [1, 0];
  await follow({
    canWait: isAllBulk(new EventCatalog([{ kind: {}, events: { EmailSent: { isBulk: true } } }])),
    ...options,
    clock: {
      now: () => now,
      at(time, fire) {
        const timer = { time, fire };
        timers.add(timer);
        return () => timers.delete(timer);
      },
    },
    log: {
      readAll: async (after, most) => events.slice(after, after + most),
      onAppend: (listener) => (wake = listener),
    },
    checkpoint: { read: async () => position, move: async (_db, _from, to) => (position = to.position) },
    prepare: async (batch) => void batches.push(batch.length),
  });
  const rest = async () => (await until('it rests', () => [...timers][0])).time - now;
  await rest();
  return {
    batches,
    /** Returns whether the follower pauses after these events. */
    async append(count, type) {
      for (let n = 0; n < count; n++) events.push({ type, body: '{}', position: events.length + 1 });
      wake();
      return (await rest()) === 100;
    },
    async pass(time) {
      now += time;
      for (const timer of [...timers].filter(({ time }) => time <= now)) {
        timers.delete(timer);
        timer.fire();
      }
      return (await rest()) === 100;
    },
  };
}

describe('a flood of events that can wait', () => {
  it('is taken in larger batches, until another event comes', async () => {
    const { append, pass, batches } = await following();
    expect([await append(99, 'EmailSent'), await append(1, 'EmailSent')]).toEqual([false, true]);
    for (const count of [12, 12]) await append(count, 'EmailSent');
    expect(await pass(100)).toBe(true);
    await append(1, 'PersonAdded');
    expect(await pass(100)).toBe(false);
    expect(await append(12, 'EmailSent')).toBe(false);
    expect(batches).toEqual([99, 1, 24, 1, 12]);
  });

  it('is not what a trickle adds up to', async () => {
    const { append, pass } = await following();
    await append(60, 'EmailSent');
    await pass(101);
    expect(await append(60, 'EmailSent')).toBe(false);
  });

  it('is caught up on with no pause between full batches', async () => {
    const { append, batches } = await following({ canWait: ({ stored }) => !stored });
    expect(await append(1_100, 'PersonAdded')).toBe(true);
    expect(batches).toEqual([500, 500, 100]);
  });
});
