import { defaultPlans } from '@chalkpost/contract';
import { instanceStream } from '@chalkpost/homework/rules';
import { canceled, created, fixed } from '@chalkpost/homework/test-kit';
import { rosterStream } from '@chalkpost/roster/rules';
import { added, group } from '@chalkpost/roster/test-kit';
import { given } from '@chalkpost/rules/test-kit';
import { recount, reserve, usageStream } from './usage.rules';

const month = '2027-03';
const terms = created().data;
const around = {
  plan: { ...defaultPlans[0], maxAssignmentsPerMonth: 2, maxMessagesPerMonth: 3 },
  roster: given(rosterStream, added('mia'), added('leo'), group('7b', 'mia', 'leo')),
  month,
};
const claim = (messages, asOf = 0) => ({ terms, messages, asOf });
const reserved = (instanceId, ...rest) => ({
  type: 'UsageReserved',
  data: { instanceId, ...claim(...rest) },
});

it('accepts an instance that just fits, and refuses one that does not, whole', () => {
  const usage = given(usageStream, reserved('a', 2));
  expect(reserve(usage, 'b', claim(1), around)).toEqual([reserved('b', 1)]);
  expect(() => reserve(usage, 'b', claim(2), around)).toThrow('3 messages a month. March 2027 has 2');
});

it('counts waiting work by who is in its groups now', () => {
  expect(() => reserve(given(usageStream, reserved('a', null)), 'b', claim(null), around)).toThrow(
    'has 2, and this would add 2',
  );
});

it('lets an instance keep its reservation in a full month', () => {
  expect(reserve(given(usageStream, reserved('a', 1), reserved('b', 1)), 'a', claim(1), around)).toEqual([]);
});

describe('a recount', () => {
  const recounted = (held, events, abandoned = false) =>
    recount(given(usageStream, held), 'a', given(instanceStream, events), { month, abandoned });

  it('follows the recipients that were really mailed', () => {
    expect(recounted(reserved('a', null), [created(), fixed(['mia'])])).toMatchObject([
      { type: 'UsageCounted', data: { messages: 1 } },
    ]);
  });

  it('frees the place of work that was canceled before it left, and not after', () => {
    expect(recounted(reserved('a', null), [created(), canceled()])).toMatchObject([
      { type: 'UsageReleased' },
    ]);
    expect(recounted(reserved('a', 1), [created(), fixed(['mia']), canceled()])).toEqual([]);
  });

  it('leaves the claim of a move that is under way, until the move is given up', () => {
    const inApril = [created({ scheduledSendDate: '2027-04-05T09:00:00.000Z' })];
    expect(recounted(reserved('a', null, 1), inApril)).toEqual([]);
    expect(recounted(reserved('a', null, 1), inApril, true)).toMatchObject([{ type: 'UsageReleased' }]);
  });
});
