import Stripe from 'stripe';
import { startStripe, type StripeStandIn } from './start-stripe';

let standIn: StripeStandIn;
let sdk: Stripe;
let pro: Stripe.Price;
let enterprise: Stripe.Price;

const connect = (key: string) =>
  new Stripe(key, {
    host: '127.0.0.1',
    port: new URL(standIn.variables.STRIPE_API_URL).port,
    protocol: 'http',
    telemetry: false,
  });

const price = (lookup_key: string, unit_amount: number, more = {}) =>
  sdk.prices.create({
    product: 'plan',
    currency: 'usd',
    recurring: { interval: 'month' },
    lookup_key,
    unit_amount,
    ...more,
  });

const checkout = (customer: string, more = {}) =>
  sdk.checkout.sessions.create({
    mode: 'subscription',
    customer,
    line_items: [{ price: pro.id, quantity: 1 }],
    success_url: 'http://localhost/account?session_id={CHECKOUT_SESSION_ID}',
    managed_payments: { enabled: false },
    ...more,
  });

async function subscribed() {
  const { id: customer } = await sdk.customers.create({ email: 'ada@school.test' });
  await standIn.pay((await checkout(customer)).url);
  return { ...(await sdk.subscriptions.list({ customer })).data[0], customer };
}

beforeAll(async () => {
  standIn = await startStripe({ now: () => Date.parse('2027-01-31T10:00:00Z') });
  sdk = connect(standIn.variables.STRIPE_SECRET_KEY);
  await sdk.products.create({ id: 'plan', name: 'Plan' });
  [pro, enterprise] = [await price('pro', 1900), await price('enterprise', 9900)];
});
afterAll(() => standIn.stop());

it('refuses what Stripe refuses', async () => {
  const { id, customer } = await subscribed();
  await expect(connect('sk_test_wrong').prices.list()).rejects.toMatchObject({ statusCode: 401 });
  await expect(sdk.customers.retrieve('cus_none')).rejects.toMatchObject({ code: 'resource_missing' });
  await expect(checkout(customer, { payment_method_types: ['card'] })).rejects.toThrow('unknown parameter');
  await expect(sdk.subscriptions.update(id, { cancel_at: '', cancel_at_period_end: false })).rejects.toThrow(
    'only specify one',
  );
  await expect(price('pro', 2000)).rejects.toThrow('already uses that lookup key');
});

it('replays the first result of an idempotency key, and refuses it with other parameters', async () => {
  const { id } = await subscribed();
  const update = (cancel_at_period_end: boolean, idempotencyKey: string) =>
    sdk.subscriptions.update(id, { cancel_at_period_end }, { idempotencyKey });
  await update(true, 'cancel');
  await update(false, 'reactivate');
  expect((await update(true, 'cancel')).cancel_at_period_end).toBe(true);
  expect(standIn.subscriptions.get(id)?.cancel_at_period_end).toBe(false);
  await expect(update(false, 'cancel')).rejects.toMatchObject({ type: 'StripeIdempotencyError' });
});

it('makes a second subscription from a second checkout, lists the newest first, and refunds once', async () => {
  const { id: first, customer } = await subscribed();
  await standIn.pay((await checkout(customer)).url);
  const all = await sdk.subscriptions.list({ customer, limit: 1 }).autoPagingToArray({ limit: 9 });
  expect(all.map(({ id }) => id === first)).toEqual([false, true]);

  const { latest_invoice } = await sdk.subscriptions.cancel(all[0].id);
  expect((await sdk.subscriptions.list({ customer })).data).toMatchObject([{ id: first }]);
  const { data } = await sdk.invoicePayments.list({ invoice: latest_invoice as string });
  const refund = () => sdk.refunds.create({ payment_intent: data[0].payment.payment_intent as string });
  expect((await refund()).amount).toBe(1900);
  await expect(refund()).rejects.toMatchObject({ code: 'charge_already_refunded' });
});

it('keeps a change of plan pending until its invoice is paid', async () => {
  const { id, customer, items } = await subscribed();
  standIn.declineCards(customer, true);
  const pending = await sdk.subscriptions.update(id, {
    items: [{ id: items.data[0].id, price: enterprise.id }],
    payment_behavior: 'pending_if_incomplete',
    proration_behavior: 'always_invoice',
  });
  expect(pending).toMatchObject({ status: 'active', items: { data: [{ price: { id: pro.id } }] } });
  const invoice = await sdk.invoices.retrieve(pending.latest_invoice as string);
  expect(invoice).toMatchObject({ amount_due: 8000, parent: { subscription_details: { subscription: id } } });

  const page = await fetch(invoice.hosted_invoice_url, {
    method: 'POST',
    body: new URLSearchParams({ do: 'pay' }),
  });
  expect(await page.text()).toContain('$80.00, paid');
  expect(await sdk.subscriptions.retrieve(id)).toMatchObject({
    pending_update: null,
    items: { data: [{ price: { id: enterprise.id } }] },
  });
});

it("keeps the portal's cancellation in cancel_at alone, and ends the subscription with its period", async () => {
  const { id } = await subscribed();
  standIn.cancelInPortal(id);
  expect(await sdk.subscriptions.update(id, { cancel_at_period_end: false })).toMatchObject({
    cancel_at: Date.parse('2027-02-28T10:00:00Z') / 1000,
    cancel_at_period_end: false,
  });
  standIn.webhooks.hold();
  await standIn.endPeriod(id);
  expect(standIn.webhooks.take()).toMatchObject([
    { type: 'customer.subscription.deleted', data: { object: { id, status: 'canceled' } } },
  ]);
});

it('has Managed Payments on, so that a checkout which does not turn it off lacks a tax code', async () => {
  const { id: customer } = await sdk.customers.create({ email: 'ada@school.test' });
  await expect(checkout(customer, { managed_payments: undefined })).rejects.toThrow('tax code is missing');
});
