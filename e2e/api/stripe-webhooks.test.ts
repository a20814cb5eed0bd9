import { DAY } from '@chalkpost/rules';
import { until } from '@chalkpost/testing';
import Stripe from 'stripe';
import { describeEmbedded } from '../support/installation';
import { billingOf, openCheckout, pay, subscribe, turnBillingOn } from '../support/with-stripe';

const HOUR = DAY / 24;

describeEmbedded('news from Stripe', (chalkpost) => {
  turnBillingOn(chalkpost);
  let stripe;
  let ada;

  beforeEach(async () => {
    ({ stripe } = chalkpost);
    ada = await chalkpost.signUp();
  });

  const standing = () => billingOf(chalkpost, ada);

  async function changes() {
    const { id } = await ada.get('/profile');
    const rows = await chalkpost.sql(
      `select body from events where stream = 'account-${id}' and type = 'SubscriptionChanged' order by revision`,
    );
    return rows.map(({ body }) => JSON.parse(body).data.change);
  }

  it('gives the plan to a teacher who paid and never came back', async () => {
    await stripe.pay(await openCheckout(ada));
    expect((await standing()).plan.id).toBe('pro');
  });

  it('is recorded once, however often and however many at once', async () => {
    stripe.webhooks.hold();
    await stripe.pay(await openCheckout(ada));
    const events = stripe.webhooks.take();
    const statuses = await Promise.all([...events, ...events].map((event) => stripe.webhooks.deliver(event)));
    expect(new Set(statuses)).toEqual(new Set([200]));
    expect(await changes()).toEqual(['started']);
  });

  it('ends in what Stripe says now, when it comes late and backwards', async () => {
    stripe.webhooks.hold();
    const sessionId = await pay(chalkpost, await openCheckout(ada));
    const { subscription } = stripe.sessions.get(sessionId);
    await ada.ok('POST', '/billing/confirm', { sessionId });
    stripe.cancelInPortal(subscription);
    await stripe.endPeriod(subscription);
    for (const event of stripe.webhooks.take().reverse()) {
      await stripe.webhooks.deliver(event);
      expect((await standing()).subscription).toMatchObject({ status: 'canceled', isActive: false });
    }
    expect(await changes()).toEqual(['started', 'ended']);
  });

  it('is refused without a right and fresh signature', async () => {
    stripe.webhooks.hold();
    await stripe.pay(await openCheckout(ada));
    const payload = JSON.stringify(stripe.webhooks.take().find(({ type }) => type === 'invoice.paid'));
    const sign = (given) =>
      Stripe.webhooks.generateTestHeaderString({ payload, secret: stripe.webhooks.secret, ...given });
    const post = (signature, body = payload) =>
      ada.call(
        'POST',
        `${chalkpost.url}/webhooks/stripe`,
        body,
        signature && { 'stripe-signature': signature },
      );
    for (const refused of [
      await post(undefined),
      await post(sign({ secret: 'whsec_other' })),
      await post(sign({ timestamp: Math.floor(Date.now() / 1000) - 3_600 })),
      await post(sign(), `${payload} `),
    ])
      expect(refused).toMatchObject({ status: 400, body: { code: 'bad-signature' } });
    expect(await changes()).toEqual([]);
    expect((await post(sign())).status).toBe(200);
    expect(await changes()).toEqual(['started']);
  });

  it('is refused while Stripe cannot be asked, so that Stripe sends it again', async () => {
    stripe.webhooks.hold();
    await stripe.pay(await openCheckout(ada));
    const event = stripe.webhooks.take().find(({ type }) => type === 'checkout.session.completed');
    stripe.setAway(true);
    expect(await stripe.webhooks.deliver(event)).toBe(503);
    stripe.setAway(false);
    expect(await stripe.webhooks.deliver(event)).toBe(200);
    expect((await standing()).plan.id).toBe('pro');
  });

  it('is taken and ignored if it is about somebody else’s customer', async () => {
    const head = await chalkpost.head();
    const event = { id: 'evt_other', type: 'invoice.paid', data: { object: { customer: 'cus_other' } } };
    expect(await stripe.webhooks.deliver(event)).toBe(200);
    expect(await chalkpost.head()).toBe(head);
  });

  it('is found within the hour if it was lost', async () => {
    const becomes = async (planId) => {
      stripe.webhooks.take();
      await chalkpost.travelTo(chalkpost.clock.now() + HOUR + 1_000);
      await until(`the plan is ${planId}`, async () => (await ada.get('/billing')).plan.id === planId);
    };
    stripe.webhooks.hold();
    const sessionId = await pay(chalkpost, await openCheckout(ada));
    expect((await standing()).plan.id).toBe('trial');
    await becomes('pro');
    stripe.giveUp(stripe.sessions.get(sessionId).subscription, 'canceled');
    await becomes('trial');
    expect(await changes()).toEqual(['started', 'ended']);
  });

  it('is not needed for a canceled plan to end on its day', async () => {
    await subscribe(chalkpost, ada);
    await ada.ok('POST', '/billing/cancel');
    stripe.setAway(true);
    const end = Date.parse((await standing()).subscription.accessUntil);
    await chalkpost.travelTo(end - HOUR);
    expect((await standing()).plan.id).toBe('pro');
    await chalkpost.travelTo(end);
    expect((await standing()).plan.id).toBe('free');
  });
});
