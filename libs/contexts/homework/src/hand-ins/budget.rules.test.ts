import { nextReplyOutcome } from './budget.rules';

it.each([
  [100, 'Hello'],
  [20, 'x'.repeat(50_000)],
])('keeps %d replies, notes one more, and leaves the rest in the inbox', (most, text) => {
  const after = (count) => nextReplyOutcome({ replies: Array(count).fill({ content: { text } }) });
  expect([0, most - 1, most, most + 1].map(after)).toEqual(['kept', 'kept', 'noted', 'left']);
});
