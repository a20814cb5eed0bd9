import { setImmediate } from 'node:timers/promises';
import { Batcher } from './batcher';

/** One call is being flushed when two more arrive, and then that flush fails. */
async function outcomesAfter(failure) {
  let fail;
  const flush = (items) => (fail ? Promise.resolve(items) : new Promise((_, reject) => (fail = reject)));
  const batcher = new Batcher(flush, (error) => error === 'away');
  const first = batcher.add('first');
  await setImmediate();
  const calls = Promise.allSettled([first, batcher.add('second'), batcher.add('third')]);
  fail(failure);
  const outcomes = (await calls).map(({ value, reason }) => value ?? reason);
  return [...outcomes, await batcher.add('later')];
}

it('fails only the batch that met an error', async () => {
  expect(await outcomesAfter('broken')).toEqual(['broken', 'second', 'third', 'later']);
});

it('fails those who waited behind an outage too, and tries afresh for the next', async () => {
  expect(await outcomesAfter('away')).toEqual(['away', 'away', 'away', 'later']);
});
