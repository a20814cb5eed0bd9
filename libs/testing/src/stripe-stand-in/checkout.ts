import type Stripe from 'stripe';
import { DAY, type Account } from './account';
import { ApiError, required } from './api-error';
import { metadataOf, type Sent } from './form';
import { subscribe } from './lifecycle';
import type { List, Session } from './objects';

export function createSession(account: Account, sent: Sent<Stripe.Checkout.SessionCreateParams>): Session {
  if ('payment_method_types' in sent)
    throw new ApiError('Received unknown parameter: payment_method_types', {
      code: 'parameter_unknown',
      param: 'payment_method_types',
    });
  if (sent.mode !== 'subscription')
    throw new ApiError('The stand-in only sells subscriptions.', { param: 'mode' });
  const [line] = required(sent.line_items, 'line_items');
  required(line?.quantity, 'line_items[0][quantity]');
  const price = account.prices.find(required(line?.price, 'line_items[0][price]'), 'line_items[0][price]');
  if (!price.recurring)
    throw new ApiError('Subscription mode needs a recurring price.', { param: 'line_items' });
  // As on a new account, Managed Payments is on unless a session says otherwise. No product here has a tax code.
  if (sent.managed_payments?.enabled !== 'false')
    throw new ApiError('Invalid line_items[0]: the product tax code is missing.', { param: 'line_items[0]' });

  const fresh = account.fresh('cs_test', 'checkout.session');
  account.carts.add({ id: fresh.id, price, metadata: metadataOf(sent.subscription_data?.metadata) });
  return account.sessions.add({
    ...fresh,
    mode: 'subscription',
    status: 'open',
    payment_status: 'unpaid',
    customer: account.customers.find(required(sent.customer, 'customer'), 'customer').id,
    client_reference_id: sent.client_reference_id ?? null,
    subscription: null,
    invoice: null,
    metadata: metadataOf(sent.metadata),
    url: `${account.url}/checkout/${fresh.id}`,
    success_url: required(sent.success_url, 'success_url'),
    cancel_url: sent.cancel_url ?? null,
    expires_at: Number(sent.expires_at ?? fresh.created + DAY),
  });
}

export function listSessions(account: Account, sent: Sent<Stripe.Checkout.SessionListParams>): List<Session> {
  return account.sessions.page(
    sent,
    ({ customer, status }) =>
      (!sent.customer || sent.customer === customer) && (!sent.status || sent.status === status),
  );
}

export function expireSession(account: Account, _sent: object, id: string): Session {
  const session = account.sessions.find(id);
  if (session.status !== 'open')
    throw new ApiError(
      `Only Checkout Sessions with a status of open can be expired. This one is ${session.status}.`,
    );
  session.status = 'expired';
  session.url = null;
  account.announce('checkout.session.expired', session);
  return session;
}

export function expireOldSessions(account: Account): void {
  for (const { id, status, expires_at } of account.sessions.values())
    if (status === 'open' && expires_at <= account.now()) expireSession(account, {}, id);
}

/** Every paid session makes a subscription, whatever the customer has already. Answers with the success URL. */
export function paySession(account: Account, id: string): string {
  expireOldSessions(account);
  const session = account.sessions.find(id);
  if (session.status !== 'open') throw new ApiError(`This Checkout session is ${session.status}.`);
  const { price, metadata } = account.carts.find(id);
  const subscription = subscribe(account, session.customer, price, metadata);
  session.status = 'complete';
  session.payment_status = 'paid';
  session.subscription = subscription.id;
  session.invoice = subscription.latest_invoice;
  session.url = null;
  account.announce('checkout.session.completed', session);
  return (session.success_url ?? '').replace('{CHECKOUT_SESSION_ID}', id);
}
