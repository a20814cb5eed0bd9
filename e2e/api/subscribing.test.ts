import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setUpStripe } from '@chalkpost/cli';
import { Settings } from '@chalkpost/config';
import { defaultPlans } from '@chalkpost/contract';
import { DAY } from '@chalkpost/rules';
import { startStripe } from '@chalkpost/testing';
import { describeEmbedded } from '../support/installation';
import { billingOf, openCheckout, pay, subscribe, turnBillingOn } from '../support/with-stripe';

const problem = (status, code) => ({ status, body: { code } });

describeEmbedded('subscribing', (chalkpost) => {
  turnBillingOn(chalkpost);
  let stripe;
  let ada;

  beforeEach(async () => {
    ({ stripe } = chalkpost);
    ada = await chalkpost.signUp();
  });

  const standing = () => billingOf(chalkpost, ada);

  const unended = (customer) =>
    stripe.subscriptions.newestFirst((found) => found.customer === customer && found.status !== 'canceled');

  it('starts with a trial of 14 days, and tells Stripe nothing', async () => {
    const before = stripe.customers.size;
    const { plan, trialEndsAt, subscription } = await standing();
    expect([plan.id, subscription]).toEqual(['trial', null]);
    expect(Math.round((Date.parse(trialEndsAt) - chalkpost.clock.now()) / DAY)).toBe(14);
    expect(stripe.customers.size).toBe(before);
  });

  it('gives the plan once its checkout is paid, with the period of the subscription’s item', async () => {
    const { items } = await subscribe(chalkpost, ada);
    expect(await ada.get('/billing')).toMatchObject({
      plan: { id: 'pro' },
      trialEndsAt: null,
      hasCustomer: true,
      subscription: {
        isActive: true,
        currentPeriodEnd: new Date(items.data[0].current_period_end * 1000).toISOString(),
      },
    });
    expect((await ada.ok('POST', '/billing/portal')).url).toContain(stripe.variables.STRIPE_API_URL);
  });

  it.each(['free', 'trial', 'gold'])('does not sell "%s"', async (planId) => {
    const { status, body } = await ada.call('POST', '/billing/checkout', { planId });
    expect([status, body.detail]).toEqual([400, 'planId must be one of: pro, enterprise']);
  });

  it('confirms no checkout that is unpaid, made up or another teacher’s', async () => {
    const eve = await chalkpost.signUp();
    const eves = await pay(chalkpost, await openCheckout(eve));
    const unpaid = (await openCheckout(ada)).split('/').pop();
    const confirm = (sessionId) => ada.call('POST', '/billing/confirm', { sessionId });
    expect(await confirm(unpaid)).toMatchObject(problem(409, 'checkout-unpaid'));
    expect((await confirm(unpaid)).body.detail).toContain('This checkout has not been paid');
    for (const id of [eves, 'cs_made_up', '../customers'])
      expect(await confirm(id)).toMatchObject(problem(404, 'not-found'));
    expect((await standing()).plan.id).toBe('trial');
  });

  it('ends an open checkout when another is opened, and opens none for a subscriber', async () => {
    const [first, second] = [await openCheckout(ada), await openCheckout(ada, 'enterprise')];
    await expect(stripe.pay(first)).rejects.toThrow();
    await stripe.pay(second);
    expect(await ada.call('POST', '/billing/checkout', { planId: 'pro' })).toMatchObject(
      problem(409, 'already-subscribed'),
    );
    expect((await standing()).plan.id).toBe('enterprise');
  });

  it('leaves one checkout open of five that are opened at once', async () => {
    const ids = (await Promise.all([1, 2, 3, 4, 5].map(() => openCheckout(ada)))).map((url) =>
      url.split('/').pop(),
    );
    const sessions = ids.map((id) => stripe.sessions.get(id));
    expect(sessions.filter(({ status }) => status === 'open')).toHaveLength(1);
    expect(new Set(sessions.map(({ customer }) => customer)).size).toBe(1);
  });

  it('refunds and cancels the later, if two checkouts are both paid all the same', async () => {
    const [first, second] = [await openCheckout(ada), await openCheckout(ada, 'enterprise')];
    const session = stripe.sessions.get(first.split('/').pop());
    session.status = 'open';
    const refunds = stripe.refunds.size;
    await stripe.pay(first);
    const sessionId = await pay(chalkpost, second);
    expect(unended(session.customer).map(({ id }) => id)).toEqual([session.subscription]);
    expect(stripe.refunds.size).toBe(refunds + 1);
    expect((await ada.call('POST', '/billing/confirm', { sessionId })).body.detail).toContain('refunded');
    expect((await standing()).plan.id).toBe('pro');
  });

  it('changes plan on the one item of the one subscription', async () => {
    const { customer } = await subscribe(chalkpost, ada);
    await ada.ok('POST', '/billing/change-plan', { planId: 'enterprise' });
    expect((await ada.get('/billing')).plan.id).toBe('enterprise');
    expect(unended(customer).flatMap(({ items }) => items.data.map(({ price }) => price.lookup_key))).toEqual(
      ['chalkpost_enterprise_monthly'],
    );
  });

  it('keeps the old plan until a change of plan has been paid for', async () => {
    const { id, customer } = await subscribe(chalkpost, ada);
    stripe.declineCards(customer, true);
    expect(await ada.call('POST', '/billing/change-plan', { planId: 'enterprise' })).toMatchObject({
      status: 409,
      body: { code: 'payment-needed', url: expect.stringContaining('http') },
    });
    expect(await standing()).toMatchObject({
      plan: { id: 'pro' },
      subscription: { pendingPlanId: 'enterprise' },
    });
    stripe.payOpenInvoice(id);
    expect(await standing()).toMatchObject({
      plan: { id: 'enterprise' },
      subscription: { pendingPlanId: null },
    });
  });

  it('cancels, reactivates and cancels again within the day that Stripe remembers keys', async () => {
    const subscription = await subscribe(chalkpost, ada);
    for (const [action, canceling] of [
      ['cancel', true],
      ['reactivate', false],
      ['cancel', true],
    ]) {
      await ada.call('POST', `/billing/${action}`, undefined, { 'idempotency-key': crypto.randomUUID() });
      expect(subscription.cancel_at_period_end).toBe(canceling);
      expect((await ada.get('/billing')).subscription).toMatchObject({
        isActive: true,
        cancelAtPeriodEnd: canceling,
      });
    }
  });

  it('sees a cancellation made in the portal, and can take it back', async () => {
    const subscription = await subscribe(chalkpost, ada);
    stripe.cancelInPortal(subscription.id);
    expect(subscription.cancel_at_period_end).toBe(false);
    expect((await standing()).subscription.cancelAtPeriodEnd).toBe(true);
    await ada.ok('POST', '/billing/reactivate');
    expect(subscription.cancel_at).toBeNull();
    expect((await standing()).subscription.accessUntil).toBeNull();
  });

  it('keeps the plan while Stripe retries a payment, and clears the warning when it is paid', async () => {
    const { id, customer } = await subscribe(chalkpost, ada);
    stripe.declineCards(customer, true);
    await stripe.endPeriod(id);
    expect(await standing()).toMatchObject({ plan: { id: 'pro' }, subscription: { paymentFailed: true } });
    stripe.payOpenInvoice(id);
    expect(await standing()).toMatchObject({ plan: { id: 'pro' }, subscription: { paymentFailed: false } });
  });

  it.each(['canceled', 'unpaid'])(
    'ends the plan when Stripe gives up as %s, and sells it again',
    async (outcome) => {
      const { id, customer } = await subscribe(chalkpost, ada);
      stripe.declineCards(customer, true);
      await stripe.endPeriod(id);
      stripe.giveUp(id, outcome);
      expect(await standing()).toMatchObject({ plan: { id: 'trial' }, subscription: { isActive: false } });
      if (outcome === 'unpaid') await ada.ok('POST', '/billing/cancel');
      stripe.declineCards(customer, false);
      await subscribe(chalkpost, ada);
      expect((await standing()).plan.id).toBe('pro');
      expect(unended(customer)).toHaveLength(1);
    },
  );

  it('ends at once when it is canceled while a payment is owed, and names no day after the portal’s cancellation', async () => {
    const { id, customer } = await subscribe(chalkpost, ada);
    stripe.declineCards(customer, true);
    await stripe.endPeriod(id);
    stripe.cancelInPortal(id);
    expect((await standing()).subscription).toMatchObject({ cancelAtPeriodEnd: true, accessUntil: null });
    await ada.ok('POST', '/billing/reactivate');

    await ada.ok('POST', '/billing/cancel');
    expect(await standing()).toMatchObject({
      plan: { id: 'trial' },
      subscription: { status: 'canceled', accessUntil: null },
    });
    expect(unended(customer)).toEqual([]);
  });

  it('sells no single sign-on, since no provider is set', async () => {
    expect((await standing()).plans.at(-1).features).toEqual(['analytics', 'templates', 'branding']);
  });

  it('answers 503 while Stripe is away, and all else goes on working', async () => {
    await subscribe(chalkpost, ada);
    stripe.setAway(true);
    expect(await ada.call('POST', '/billing/cancel')).toMatchObject(problem(503, 'stripe-away'));
    await ada.send({ personId: (await ada.addPerson('Mia')).id });
    expect(await standing()).toMatchObject({
      plan: { id: 'pro' },
      subscription: { cancelAtPeriodEnd: false },
    });
  });

  it('refuses to cancel, or to open the portal, before there is a subscription', async () => {
    expect(await ada.call('POST', '/billing/cancel')).toMatchObject(problem(409, 'no-subscription'));
    expect(await ada.call('POST', '/billing/portal')).toMatchObject(problem(409, 'no-customer'));
  });
});

describeEmbedded('after a plan’s price has changed', (chalkpost) => {
  turnBillingOn(chalkpost);

  it('tells each subscriber the price that they pay', async () => {
    const [ada, eve] = [await chalkpost.signUp(), await chalkpost.signUp()];
    const { id } = await subscribe(chalkpost, ada);
    const PLANS_FILE = join(chalkpost.variables.DATA_DIR, 'plans.json');
    const plans = defaultPlans.map((plan) => (plan.id === 'pro' ? { ...plan, priceCents: 2_900 } : plan));
    await writeFile(PLANS_FILE, JSON.stringify(plans));
    await setUpStripe(new Settings({ ...chalkpost.stripe.variables, PLANS_FILE }), () => undefined);
    await chalkpost.restart({ PLANS_FILE });
    await chalkpost.stripe.endPeriod(id);
    await subscribe(chalkpost, eve);
    await chalkpost.stripe.webhooks.settled();
    await chalkpost.settle();

    const paying = (priceCents) => ({ plan: { id: 'pro', priceCents: 2_900 }, subscription: { priceCents } });
    expect(await ada.get('/billing')).toMatchObject(paying(1_900));
    expect(await eve.get('/billing')).toMatchObject(paying(2_900));
  });
});

describeEmbedded('before billing is ready', (chalkpost) => {
  it('sells nothing while it is off, starts the trial when it is on, and names a missing price', async () => {
    const ada = await chalkpost.signUp();
    const checkout = () => ada.call('POST', '/billing/checkout', { planId: 'pro' });
    expect(await ada.get('/billing')).toMatchObject({ enabled: false, plan: { maxPeople: null } });
    expect(await checkout()).toMatchObject(problem(409, 'billing-off'));

    const stripe = await startStripe();
    await chalkpost.restart(stripe.variables);
    expect(await checkout()).toMatchObject(problem(503, 'price-missing'));
    await chalkpost.settle();
    expect((await ada.get('/billing')).plan.id).toBe('trial');

    const printed = [];
    for (let run = 0; run < 2; run++)
      await setUpStripe(new Settings(stripe.variables), (line) => printed.push(line));
    expect(printed.map((line) => line.split(' ')[0]).join(' ')).toBe(
      'Created Created Created Found Found Found',
    );
    expect(stripe.prices.newestFirst().map(({ unit_amount }) => unit_amount)).toEqual([9_900, 1_900]);
    expect((await checkout()).status).toBe(200);
    await stripe.stop();
  });
});
