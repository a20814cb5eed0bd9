import type { Origin } from '@chalkpost/event-store';
import { Refusal } from '@chalkpost/rules';
import { Injectable } from '@nestjs/common';
import { CommandHandler } from '@nestjs/cqrs';
import type Stripe from 'stripe';
import { StreamCommand, type CommandResult } from '../cqrs/messages';
import type { PlanChoice } from './billing.dto';
import { Checkouts } from './checkouts';
import { StripeAccess } from './stripe-access';
import { idOf, type Found } from './stripe-subscriptions';
import { SubscriptionSync } from './subscription-sync';

export class ConfirmCheckout extends StreamCommand<{ sessionId: string }> {}
export class ChangePlan extends StreamCommand<PlanChoice> {}
export class CancelSubscription extends StreamCommand<void> {}
export class ReactivateSubscription extends StreamCommand<void> {}

/** Stripe replays a key's first result for a day, so the key is the request's, and never the subscription's. */
type Change = (stripe: Stripe, found: Found, once: Stripe.RequestOptions) => Promise<unknown>;

@Injectable()
abstract class SubscriptionHandler {
  constructor(
    protected readonly access: StripeAccess,
    private readonly subscriptions: SubscriptionSync,
  ) {}

  /** Decides on what Stripe says now, and records what it says afterwards. */
  protected async change(origin: Origin, change: Change): Promise<CommandResult & { found?: Found }> {
    return this.access.call(async (stripe) => {
      const { found } = await this.subscriptions.sync(origin);
      if (!found) throw new Refusal('no-subscription', 'You have no subscription');
      await change(stripe, found, { idempotencyKey: origin.commandId });
      return { id: origin.workspace, events: [], ...(await this.subscriptions.sync(origin)) };
    });
  }
}

@CommandHandler(ChangePlan)
class ChangePlanHandler extends SubscriptionHandler {
  async execute({ origin, input: { planId } }: ChangePlan): Promise<CommandResult> {
    const done = await this.change(origin, async (stripe, { subscription, item }, once) => {
      const price = await this.access.priceOf(stripe, planId);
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
    if (!invoice) return done;
    const { hosted_invoice_url: url } = await this.access.call((stripe) =>
      stripe.invoices.retrieve(idOf(invoice)),
    );
    throw new Refusal(
      'payment-needed',
      'The payment did not go through. Your plan changes once its invoice is paid.',
      url ? { url } : {},
    );
  }
}

@CommandHandler(CancelSubscription)
class CancelSubscriptionHandler extends SubscriptionHandler {
  execute({ origin }: CancelSubscription): Promise<CommandResult> {
    return this.change(
      origin,
      async (stripe, { subscription: { subscriptionId, status, cancelAt } }, once) => {
        // After a failed payment there is no paid period to wait out, and Stripe would go on trying the card.
        if (status !== 'active') await stripe.subscriptions.cancel(subscriptionId);
        else if (!cancelAt)
          await stripe.subscriptions.update(subscriptionId, { cancel_at_period_end: true }, once);
      },
    );
  }
}

@CommandHandler(ReactivateSubscription)
class ReactivateSubscriptionHandler extends SubscriptionHandler {
  execute({ origin }: ReactivateSubscription): Promise<CommandResult> {
    return this.change(origin, async (stripe, { subscription, raw }, once) => {
      if (!subscription.cancelAt) return;
      // One update may not send both, so it undoes the one that was used.
      const undo = raw.cancel_at_period_end ? { cancel_at_period_end: false } : { cancel_at: '' as const };
      await stripe.subscriptions.update(raw.id, undo, once);
    });
  }
}

@CommandHandler(ConfirmCheckout)
class ConfirmCheckoutHandler {
  constructor(private readonly checkouts: Checkouts) {}

  execute({ origin, input: { sessionId } }: ConfirmCheckout): Promise<CommandResult> {
    return this.checkouts.confirm(origin, sessionId);
  }
}

export const commandHandlers = [
  ConfirmCheckoutHandler,
  ChangePlanHandler,
  CancelSubscriptionHandler,
  ReactivateSubscriptionHandler,
];
