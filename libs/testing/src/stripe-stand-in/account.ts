import { randomBytes } from 'node:crypto';
import Stripe from 'stripe';
import { Collection } from './collection';
import type * as Kept from './objects';
import { Webhooks } from './webhooks';

export const DAY = 24 * 60 * 60;

export function newId(prefix: string): string {
  return `${prefix}_${randomBytes(12).toString('hex')}`;
}

/** All that one Stripe account holds. */
export class Account {
  readonly secretKey = newId('sk_test');
  readonly webhooks = new Webhooks(newId('whsec'));

  readonly customers = new Collection<Kept.Customer>('customer');
  readonly products = new Collection<Kept.Product>('product');
  readonly prices = new Collection<Kept.Price>('price');
  readonly sessions = new Collection<Kept.Session>('checkout.session');
  readonly subscriptions = new Collection<Kept.Subscription>('subscription');
  readonly invoices = new Collection<Kept.Invoice>('invoice');
  readonly invoicePayments = new Collection<Kept.InvoicePayment>('invoice_payment');
  readonly refunds = new Collection<Kept.Refund>('refund');
  readonly portalConfigurations = new Collection<Kept.PortalConfiguration>('configuration');
  readonly portalSessions = new Collection<Kept.PortalSession>('billing_portal.session');

  /** What each Checkout session sells. Stripe does not show it on the session either. */
  readonly carts = new Collection<{ id: string; price: Kept.Price; metadata: Stripe.Metadata }>('cart');
  /** The customers whose saved card fails. */
  readonly declining = new Set<string>();
  away = false;

  constructor(
    readonly url: string,
    private readonly milliseconds: () => number,
  ) {}

  now(): number {
    return Math.floor(this.milliseconds() / 1000);
  }

  fresh<const Kind extends string>(
    prefix: string,
    object: Kind,
  ): { id: string; object: Kind; created: number } {
    return { id: newId(prefix), object, created: this.now() };
  }

  /** An event shows its object as it was at that moment, however late it arrives. */
  announce(type: Kept.StripeEvent['type'], object: Kept.StripeEvent['data']['object']): void {
    this.webhooks.send({
      ...this.fresh('evt', 'event'),
      type,
      api_version: Stripe.API_VERSION,
      livemode: false,
      data: { object: JSON.parse(JSON.stringify(object)) as typeof object },
    });
  }
}
