import {
  button,
  card,
  click,
  dialog,
  expectNotice,
  http,
  mockApi,
  pricePlans,
  problem,
  refuse,
  school,
  screen,
  sent,
  textsOf,
  visitDialog,
} from '@chalkpost/web-testing';
import { jest } from '@jest/globals';
import { nextTab, onTrial, subscription } from '../billing.test-kit';
import remote from '../remote';

const url = 'https://stripe.example/pay';

async function openPicker() {
  await visitDialog(remote, 'billing/upgrade', {});
  await screen.findByRole('article', { name: 'Pro' });
}

describe('a first plan', () => {
  beforeEach(async () => {
    onTrial(14);
    mockApi.use(http.post('/billing/checkout', ({ response }) => response(200).json({ url })));
    await openPicker();
  });

  it('is bought in a new tab that cannot reach this one', async () => {
    expect(textsOf('heading')).toEqual(['Choose a Plan', 'Pro', 'Enterprise']);
    expect(card('Pro')).toHaveTextContent(/Popular.*\$19.*Priority support/);
    const tab = nextTab();
    await click('Choose Enterprise');
    expect(sent('POST /billing/checkout')).toEqual([{ planId: 'enterprise' }]);
    expect(tab).toMatchObject({ address: url, opener: null });
  });

  it('leaves no blank tab when Checkout fails', async () => {
    mockApi.use(refuse('post', '/billing/checkout', 503, 'Stripe is not answering'));
    const tab = nextTab();
    await click('Choose Pro');
    await expectNotice('Failed to create checkout session');
    expect(textsOf('alert')).toEqual(['Stripe is not answering']);
    expect(tab.closed).toBe(true);
  });

  it('offers a link where the browser blocks the tab', async () => {
    jest.spyOn(window, 'open').mockReturnValue(null);
    await click('Choose Pro');
    expect(screen.getByRole('link', { name: 'Open Checkout' })).toHaveAttribute('href', url);
  });
});

describe('a change of plan', () => {
  it('down is credited, and closes the picker', async () => {
    school.billing.plan = pricePlans.enterprise;
    subscription({ planId: 'enterprise', planName: 'Enterprise', priceCents: 9_900 });
    await openPicker();
    expect(button('Current Plan', card('Enterprise'))).toBeDisabled();
    await click('Switch to Pro');
    expect(await dialog('Switch to Pro')).toHaveTextContent(/credited at once.*Nothing is deleted/);
    await click('Switch Plan');
    await expectNotice('You are now on the Pro plan.');
    expect(sent('POST /billing/change-plan')).toEqual([{ planId: 'pro' }]);
    expect(screen.queryByRole('dialog')).toBeNull();
  });

  it('up is charged, and offers the invoice if the card is declined', async () => {
    mockApi.use(
      http.post('/billing/change-plan', ({ response }) =>
        response.untyped(problem(409, 'The payment did not go through', { url })),
      ),
    );
    await openPicker();
    await click('Switch to Enterprise');
    expect(await dialog('Switch to Enterprise')).toHaveTextContent(
      /\$99 a month.*charged to your card at once/,
    );
    await click('Switch Plan');
    expect(textsOf('alert')).toEqual(['The payment did not go through']);
    expect(screen.getByRole('link', { name: 'Pay Invoice' })).toHaveAttribute('href', url);
  });

  it.each([
    [{ cancelAtPeriodEnd: true }, 'Reactivate Subscription'],
    [{ paymentFailed: true }, 'Update Payment Method'],
  ])('waits while %j', async (state, remedy) => {
    subscription(state);
    await openPicker();
    expect(button('Switch to Enterprise')).toBeDisabled();
    expect(button(remedy)).toBeEnabled();
  });
});
