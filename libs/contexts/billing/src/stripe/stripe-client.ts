import { Settings } from '@chalkpost/config';
import { isOnSale } from '@chalkpost/contract';
import { Invalid, Refusal } from '@chalkpost/rules';
import { log } from '@chalkpost/runtime';
import { Injectable } from '@nestjs/common';
import type Stripe from 'stripe';
import { connectStripe, isStripeError } from './connect';
import { findPrice, lookupKeyOf } from './prices';

/** Stripe failed or is not set up, through no fault of the request. */
export class BillingUnavailable extends Refusal {}

@Injectable()
export class StripeClient {
  private connected?: Promise<Stripe>;

  constructor(private readonly settings: Settings) {}

  /** Stripe's own messages are for the operator's log, and the teacher gets ours. */
  async call<Result>(work: (stripe: Stripe) => Promise<Result>): Promise<Result> {
    const { billing } = this.settings;
    if (!billing) throw new Refusal('billing-off', 'Billing is off on this installation');
    try {
      return await work(await (this.connected ??= connectStripe(billing)));
    } catch (error) {
      if (!isStripeError(error)) throw error;
      if (error.rawType === 'idempotency_error')
        throw new Refusal(
          'idempotency-key-reused',
          'This Idempotency-Key was already used with another request body',
        );
      const { type, code, message, requestId } = error;
      log.error(
        { stripe: { type, code, message, requestId } },
        'A call to Stripe failed. Try `chalkpost doctor`.',
      );
      throw new BillingUnavailable(
        'stripe-away',
        'The payment service did not answer as it should. Please try again in a moment.',
      );
    }
  }

  async priceOf(stripe: Stripe, planId: string): Promise<string> {
    const onSale = this.settings.plans.filter(isOnSale);
    const plan = onSale.find(({ id }) => id === planId);
    if (!plan) throw new Invalid(`planId must be one of: ${onSale.map(({ id }) => id).join(', ')}`);
    const price = await findPrice(stripe, plan);
    if (price) return price.id;
    log.error(
      { lookupKey: lookupKeyOf(plan) },
      'Stripe has no price that fits a plan. Run `chalkpost stripe-setup`.',
    );
    throw new BillingUnavailable(
      'price-missing',
      `The ${plan.name} plan cannot be bought yet. Please tell ${this.settings.supportContact}.`,
    );
  }
}
