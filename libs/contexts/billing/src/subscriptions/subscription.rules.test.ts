import { neverBilled } from '@chalkpost/accounts/rules';
import { defaultPlans } from '@chalkpost/contract';
import { time } from '@chalkpost/rules/test-kit';
import { planInForce, recordSubscription, startTrial } from './subscription.rules';

const END = '2027-04-01T10:00:00.000Z';
const pro = (changes = {}) => ({
  subscriptionId: 'sub_1',
  planId: 'pro',
  priceCents: 1_900,
  status: 'active',
  currentPeriodEnd: END,
  cancelAt: null,
  pendingPlanId: null,
  ...changes,
});

it('gives a teacher one trial, ever', () => {
  const [{ data }] = startTrial(neverBilled, time('2027-03-01T10:00Z'));
  expect(data.endsAt).toBe('2027-03-15T10:00:00.000Z');
  expect(startTrial({ ...neverBilled, trialEndsAt: data.endsAt }, time('2028-01-01'))).toEqual([]);
});

it('is on the trial before its days have started', () => {
  expect(planInForce(neverBilled, defaultPlans, time('2027-03-01')).id).toBe('trial');
});

it.each([
  ['trial', null, '2027-03-15T09:59Z'],
  ['free', null, '2027-03-15T10:00Z'],
  ['pro', pro(), '2027-04-20'],
  ['pro', pro({ status: 'past_due' }), '2027-04-20'],
  ['free', pro({ status: 'unpaid' }), '2027-04-20'],
  ['trial', pro({ status: 'canceled' }), '2027-03-10'],
  ['pro', pro({ cancelAt: END }), '2027-04-01T09:59Z'],
  ['free', pro({ cancelAt: END }), END],
  ['enterprise', pro({ planId: 'withdrawn' }), '2027-03-20'],
])('is on %s with %j at %s', (planId, subscription, now) => {
  const billing = { ...neverBilled, trialEndsAt: '2027-03-15T10:00:00.000Z', subscription };
  expect(planInForce(billing, defaultPlans, time(now)).id).toBe(planId);
});

it.each([
  [null, undefined, []],
  [pro(), pro(), []],
  [pro({ status: 'canceled' }), undefined, []],
  [null, pro(), ['started']],
  [pro({ status: 'canceled' }), pro({ subscriptionId: 'sub_2' }), ['started']],
  [pro(), pro({ planId: 'enterprise' }), ['plan-changed']],
  [pro(), pro({ cancelAt: END }), ['canceled']],
  [pro({ cancelAt: END }), pro(), ['reactivated']],
  [pro(), pro({ status: 'past_due' }), ['payment-failed']],
  [pro({ status: 'past_due' }), pro(), ['paid']],
  [pro(), undefined, ['ended']],
  [pro(), pro({ currentPeriodEnd: '2027-05-01T10:00:00.000Z' }), ['updated']],
])('records the step from %j to %j as %j', (subscription, found, changes) => {
  expect(recordSubscription({ ...neverBilled, subscription }, found).map(({ data }) => data.change)).toEqual(
    changes,
  );
});
