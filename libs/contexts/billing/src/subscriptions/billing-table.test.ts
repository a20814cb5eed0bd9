import { accountErased, accountOpened, allRows, onAccount, tablesOf } from '@chalkpost/accounts/test-kit';
import { billingProjection } from './billing-table';

const given = tablesOf(billingProjection);
const subscription = {
  subscriptionId: 'sub_1',
  planId: 'pro',
  priceCents: 900,
  status: 'active',
  currentPeriodEnd: '2027-04-01T00:00:00.000Z',
  cancelAt: null,
  pendingPlanId: null,
};
const subscribed = onAccount(
  accountOpened(),
  { type: 'TrialStarted', data: { endsAt: '2027-03-15T10:00:00.000Z' } },
  { type: 'CustomerCreated', data: { customerId: 'cus_1' } },
  { type: 'SubscriptionChanged', data: { ...subscription, change: 'started' } },
);

describe('the billing table', () => {
  it('starts an account with no trial and no subscription', async () => {
    expect((await given(onAccount(accountOpened()))).billingStates).toEqual([
      { teacher: 'teacher', trialEndsAt: null, customerId: null, subscription: null },
    ]);
  });

  it('gathers the trial, the customer and the subscription', async () => {
    expect((await given(subscribed)).billingStates).toEqual([
      { teacher: 'teacher', trialEndsAt: '2027-03-15T10:00:00.000Z', customerId: 'cus_1', subscription },
    ]);
  });

  it('holds the subscription as it was changed last', async () => {
    const ended = { ...subscription, status: 'canceled' };
    const { billingStates } = await given(
      subscribed,
      onAccount({ type: 'SubscriptionChanged', data: { ...ended, change: 'ended' } }),
    );
    expect(billingStates).toMatchObject([{ customerId: 'cus_1', subscription: ended }]);
  });

  it('keeps nothing of an erased account', async () => {
    expect(allRows(await given(subscribed, accountErased))).toEqual([]);
  });
});
