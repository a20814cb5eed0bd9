import Fastify from 'fastify';
import { freePort } from '../free-port';
import { Account } from './account';
import { serveApi } from './api';
import { ApiError } from './api-error';
import { paySession } from './checkout';
import { cancelInPortal, endPeriod, giveUp, openInvoiceOf, payInvoice } from './lifecycle';
import { servePages } from './pages';

export interface StripeStandIn extends Pick<
  Account,
  'webhooks' | 'customers' | 'prices' | 'sessions' | 'subscriptions' | 'invoices' | 'refunds'
> {
  /** The settings that point the product here. */
  variables: { STRIPE_SECRET_KEY: string; STRIPE_WEBHOOK_SECRET: string; STRIPE_API_URL: string };
  sendWebhooksTo(url: string): void;
  /** Answers with the success URL, once the webhooks that are not held have been answered. */
  pay(checkoutUrl: string): Promise<string>;
  /** Makes the customer's saved card fail, for renewals and changes of plan. */
  declineCards(customerId: string, on: boolean): void;
  /** Renews, goes past due or ends what was canceled, and waits for the webhooks likewise. It moves no clock. */
  endPeriod(subscriptionId: string): Promise<void>;
  giveUp(subscriptionId: string, outcome: 'canceled' | 'unpaid'): void;
  payOpenInvoice(subscriptionId: string): void;
  cancelInPortal(subscriptionId: string): void;
  /** While on, the API answers 500. */
  setAway(on: boolean): void;
  stop(): Promise<void>;
}

/** A new, empty Stripe account on loopback, for the real SDK. `now` gives milliseconds. */
export async function startStripe({ now = Date.now }: { now?: () => number } = {}): Promise<StripeStandIn> {
  const port = await freePort();
  const account = new Account(`http://127.0.0.1:${port}`, now);
  const { webhooks, customers, prices, sessions, subscriptions, invoices, refunds, declining } = account;

  const server = Fastify({ forceCloseConnections: true });
  server.addContentTypeParser(
    'application/x-www-form-urlencoded',
    { parseAs: 'string' },
    (_request, body, done) => done(null, body || undefined),
  );
  server.setNotFoundHandler(({ method, url }) => {
    throw new ApiError(`Unrecognized request URL (${method}: ${url}).`, {}, 404);
  });
  server.setErrorHandler((error, _request, reply) => {
    const known = error instanceof ApiError ? error : new ApiError(String(error), { type: 'api_error' }, 500);
    // Spares each test the SDK's waits between retries.
    return reply.code(known.status).header('stripe-should-retry', 'false').send(known.body);
  });
  serveApi(server, account);
  servePages(server, account);
  await server.listen({ host: '127.0.0.1', port });

  return {
    ...{ webhooks, customers, prices, sessions, subscriptions, invoices, refunds },
    variables: {
      STRIPE_SECRET_KEY: account.secretKey,
      STRIPE_WEBHOOK_SECRET: webhooks.secret,
      STRIPE_API_URL: account.url,
    },
    sendWebhooksTo: (url) => void (webhooks.url = url),
    async pay(checkoutUrl) {
      const successUrl = paySession(account, checkoutUrl.slice(checkoutUrl.lastIndexOf('/') + 1));
      await webhooks.settled();
      return successUrl;
    },
    declineCards: (id, on) => void (on ? declining.add(customers.find(id).id) : declining.delete(id)),
    async endPeriod(id) {
      endPeriod(account, subscriptions.find(id));
      await webhooks.settled();
    },
    giveUp: (id, outcome) => giveUp(account, subscriptions.find(id), outcome),
    payOpenInvoice(id) {
      const invoice = openInvoiceOf(account, subscriptions.find(id));
      if (!invoice) throw new Error(`${id} has no open invoice`);
      payInvoice(account, invoice);
    },
    cancelInPortal: (id) => cancelInPortal(account, subscriptions.find(id)),
    setAway: (on) => void (account.away = on),
    async stop() {
      webhooks.url = undefined;
      await server.close();
    },
  };
}
