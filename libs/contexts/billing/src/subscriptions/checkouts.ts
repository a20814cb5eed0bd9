import { accountOf } from '@chalkpost/accounts';
import { Settings } from '@chalkpost/config';
import { Streams, type Origin, type Position } from '@chalkpost/event-store';
import { NotFound, Refusal } from '@chalkpost/rules';
import { Injectable } from '@nestjs/common';
import type Stripe from 'stripe';
import { Customers } from '../customers/customers';
import { isStripeError, unless } from '../stripe/connect';
import { findPortal } from '../stripe/portal';
import { StripeClient } from '../stripe/stripe-client';
import { idOf } from '../stripe/stripe-subscriptions';
import { SubscriptionSync } from './subscription-sync';

/** The pages that Stripe hosts: Checkout and the portal. */
@Injectable()
export class Checkouts {
  constructor(
    private readonly client: StripeClient,
    private readonly customers: Customers,
    private readonly subscriptions: SubscriptionSync,
    private readonly streams: Streams,
    private readonly settings: Settings,
  ) {}

  open(origin: Origin, planId: string): Promise<{ url: string }> {
    return this.client.call(async (stripe) => {
      const price = await this.client.priceOf(stripe, planId);
      const customer = await this.customers.ensure(stripe, origin);
      await this.refuseSecond(origin);
      const session = await stripe.checkout.sessions.create(
        {
          mode: 'subscription',
          customer,
          client_reference_id: origin.workspace,
          line_items: [{ price, quantity: 1 }],
          // Some accounts have it on by default. It makes Stripe the seller, and needs a tax code on each product.
          managed_payments: { enabled: false },
          success_url: `${this.accountPage}?session_id={CHECKOUT_SESSION_ID}`,
          cancel_url: this.accountPage,
        },
        { idempotencyKey: origin.commandId },
      );
      await expireOlder(stripe, customer, session.id);
      // An older one may have been paid before it could be expired.
      await this.refuseSecond(origin, () => expireCheckout(stripe, session.id));
      if (!session.url) throw new Error('Stripe gave a checkout with no address');
      return { url: session.url };
    });
  }

  /** Succeeds only for a checkout of this teacher's that has been paid, and has left them with a plan. */
  confirm(origin: Origin, sessionId: string): Promise<Position> {
    return this.client.call(async (stripe) => {
      const customer = await this.customerOf(origin.workspace);
      const isWellFormed = /^cs_\w+$/.test(sessionId);
      const session =
        customer &&
        isWellFormed &&
        (await unless('resource_missing', stripe.checkout.sessions.retrieve(sessionId)));
      if (!session || !session.customer || idOf(session.customer) !== customer)
        throw new NotFound('Checkout');
      const { found, position } = await this.subscriptions.sync(origin);
      if (session.status !== 'complete' || session.payment_status === 'unpaid')
        throw new Refusal('checkout-unpaid', 'This checkout has not been paid');
      if (!session.subscription || found?.raw.id !== idOf(session.subscription)) {
        const why = found
          ? 'You already had a subscription, so this payment has been refunded.'
          : 'The subscription of this checkout has ended.';
        throw new Refusal('checkout-superseded', why);
      }
      return position;
    });
  }

  openPortal(teacher: string): Promise<{ url: string }> {
    return this.client.call(async (stripe) => {
      const customer = await this.customerOf(teacher);
      if (!customer) throw new Refusal('no-customer', 'There are no cards or invoices yet');
      const configuration = await findPortal(stripe);
      const { url } = await stripe.billingPortal.sessions.create({
        customer,
        configuration,
        return_url: this.accountPage,
      });
      return { url };
    });
  }

  private async refuseSecond(origin: Origin, undo?: () => Promise<void>): Promise<void> {
    const { found } = await this.subscriptions.sync(origin);
    if (!found) return;
    await undo?.();
    const advice =
      found.subscription.status === 'active'
        ? 'Change its plan instead.'
        : 'Pay its open invoice, or cancel it first.';
    throw new Refusal('already-subscribed', `You already have a subscription. ${advice}`);
  }

  private async customerOf(teacher: string): Promise<string | null> {
    return (await accountOf(this.streams, teacher)).billing.customerId;
  }

  private get accountPage(): string {
    return `${this.settings.publicUrl}/account`;
  }
}

/** Only older ones, so that of two requests at once, one is left with a checkout that works. */
async function expireOlder(stripe: Stripe, customer: string, newest: string): Promise<void> {
  const { data: open } = await stripe.checkout.sessions.list({ customer, status: 'open', limit: 100 });
  const index = open.findIndex(({ id }) => id === newest);
  if (index !== -1) for (const { id } of open.slice(index + 1)) await expireCheckout(stripe, id);
}

export async function expireCheckout(stripe: Stripe, sessionId: string): Promise<void> {
  await stripe.checkout.sessions.expire(sessionId).catch((error: unknown) => {
    // It has just been paid, or expired by another request.
    if (!isStripeError(error) || error.type !== 'StripeInvalidRequestError') throw error;
  });
}
