import { setUpStripe } from '@chalkpost/cli';
import { Settings } from '@chalkpost/config';
import { startStripe } from '@chalkpost/testing';

/** Turns billing on for a suite, against a Stripe account that has been set up. The stand-in is `chalkpost.stripe`. */
export function turnBillingOn(chalkpost) {
  beforeAll(async () => {
    const stripe = (chalkpost.stripe = await startStripe({ now: () => chalkpost.clock.now() }));
    stripe.sendWebhooksTo(`${chalkpost.url}/webhooks/stripe`);
    await setUpStripe(new Settings(stripe.variables), () => undefined);
    await chalkpost.restart(stripe.variables);
  });
  afterEach(async () => {
    chalkpost.stripe.setAway(false);
    chalkpost.stripe.webhooks.resume();
    await chalkpost.stripe.webhooks.settled();
  });
  afterAll(() => chalkpost.stripe.stop());
}

/** What the teacher is shown once all that Stripe has sent is taken in. */
export async function billingOf(chalkpost, teacher) {
  await chalkpost.stripe.webhooks.settled();
  await chalkpost.settle();
  return teacher.get('/billing');
}

export async function openCheckout(teacher, planId = 'pro') {
  return (await teacher.ok('POST', '/billing/checkout', { planId })).url;
}

/** Pays as a teacher does, and answers with the checkout's id, which the way back carries. */
export async function pay({ stripe }, checkoutUrl) {
  return new URL(await stripe.pay(checkoutUrl)).searchParams.get('session_id');
}

/** Answers with Stripe's own subscription. */
export async function subscribe(chalkpost, teacher, planId) {
  const sessionId = await pay(chalkpost, await openCheckout(teacher, planId));
  await teacher.ok('POST', '/billing/confirm', { sessionId });
  const { sessions, subscriptions } = chalkpost.stripe;
  return subscriptions.get(sessions.get(sessionId).subscription);
}
