import type { Origin, Position } from '@chalkpost/event-store';
import { Refusal } from '@chalkpost/rules';
import { Injectable } from '@nestjs/common';
import type Stripe from 'stripe';
import { StripeClient } from '../stripe/stripe-client';
import { idOf, type StripeSubscription } from '../stripe/stripe-subscriptions';
import { SubscriptionSync, type Synced } from './subscription-sync';

/** Stripe replays a key's first result for a day, so the key is the request's, and never the subscription's. */
type Change = (stripe: Stripe, found: StripeSubscription, once: Stripe.RequestOptions) => Promise<unknown>;

/** Changes a subscription at Stripe. Each method returns the position at which the log shows the result. */
@Injectable()
export class SubscriptionChanges {
  constructor(
    private readonly client: StripeClient,
    private readonly subscriptions: SubscriptionSync,
  ) {}

  async changePlan(origin: Origin, planId: string): Promise<Position> {
    const done = await this.change(origin, async (stripe, { subscription, item }, once) => {
      const price = await this.client.priceOf(stripe, planId);
      if (subscription.planId === planId) return;
      if (subscription.cancelAt)
        throw new Refusal('subscription-canceled', 'Reactivate your subscription before you change its plan');
      if (subscription.status !== 'active')
        throw new Refusal('payment-failed', 'Pay your open invoice before you change your plan');
      await stripe.subscriptions.update(
        subscription.subscriptionId,
        // Without the item's id, Stripe would add the new price beside the old one.
        {
          items: [{ id: item.id, price }],
          payment_behavior: 'pending_if_incomplete',
          proration_behavior: 'always_invoice',
        },
        once,
      );
    });
    const invoice = done.found?.subscription.pendingPlanId === planId && done.found.raw.latest_invoice;
    if (!invoice) return done.position;
    const { hosted_invoice_url: url } = await this.client.call((stripe) =>
      stripe.invoices.retrieve(idOf(invoice)),
    );
    throw new Refusal(
      'payment-needed',
      'The payment did not go through. Your plan changes once its invoice is paid.',
      url ? { url } : {},
    );
  }

  async cancel(origin: Origin): Promise<Position> {
    const done = await this.change(origin, async (stripe, { subscription }, once) => {
      const { subscriptionId, status, cancelAt } = subscription;
      // After a failed payment there is no paid period to wait out, and Stripe would go on trying the card.
      if (status !== 'active') await stripe.subscriptions.cancel(subscriptionId);
      else if (!cancelAt)
        await stripe.subscriptions.update(subscriptionId, { cancel_at_period_end: true }, once);
    });
    return done.position;
  }

  async reactivate(origin: Origin): Promise<Position> {
    const done = await this.change(origin, async (stripe, { subscription, raw }, once) => {
      if (!subscription.cancelAt) return;
      // One update may not send both, so it undoes the one that was used.
      const undo = raw.cancel_at_period_end ? { cancel_at_period_end: false } : { cancel_at: '' as const };
      await stripe.subscriptions.update(raw.id, undo, once);
    });
    return done.position;
  }

  /** Decides on what Stripe says now, and records what it says afterwards. */
  private change(origin: Origin, change: Change): Promise<Synced> {
    return this.client.call(async (stripe) => {
      const { found } = await this.subscriptions.sync(origin);
      if (!found) throw new Refusal('no-subscription', 'You have no subscription');
      await change(stripe, found, { idempotencyKey: origin.commandId });
      return this.subscriptions.sync(origin);
    });
  }
}
