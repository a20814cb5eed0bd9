import { accountStream } from '@chalkpost/accounts';
import { Settings } from '@chalkpost/config';
import { EventLog, streamName, type Body } from '@chalkpost/event-store';
import { log } from '@chalkpost/runtime';
import { Injectable } from '@nestjs/common';
import type Stripe from 'stripe';
import { unless } from '../stripe/connect';
import { StripeClient } from '../stripe/stripe-client';
import { idOf, listUnended, refund } from '../stripe/stripe-subscriptions';
import { expireCheckout } from './checkouts';

const PAGE = 500;

interface AtStripe {
  customers: Set<string>;
  subscriptions: Set<string>;
}

/** Ensures that a deleted account is never billed. It can be run any number of times. */
@Injectable()
export class BillingTermination {
  constructor(
    private readonly settings: Settings,
    private readonly eventLog: EventLog,
    private readonly client: StripeClient,
  ) {}

  /** Only after the teacher's tombstone, from which on no checkout can be opened. */
  async end(teacher: string): Promise<void> {
    const { customers, subscriptions } = await this.recordedFor(teacher);
    for (const customer of customers) {
      if (this.settings.billing) await this.client.call((stripe) => endAll(stripe, customer, subscriptions));
      else
        log.warn(
          { customer },
          'Billing is off, so cancel any subscription of this deleted account in Stripe',
        );
    }
  }

  /** The account's stream no longer opens, but Stripe's ids were never encrypted. */
  private async recordedFor(teacher: string): Promise<AtStripe> {
    const found: AtStripe = { customers: new Set(), subscriptions: new Set() };
    for (let from = 0; ; from += PAGE) {
      const events = await this.eventLog.readStream(streamName(accountStream, teacher), from, PAGE);
      for (const { body } of events) {
        const { data } = JSON.parse(body) as Body;
        const { customerId, subscriptionId } = data as Record<string, string | undefined>;
        if (customerId) found.customers.add(customerId);
        if (subscriptionId) found.subscriptions.add(subscriptionId);
      }
      if (events.length < PAGE) return found;
    }
  }
}

/**
 * Expires checkouts first, so that none can be paid after the subscriptions are listed.
 * A subscription that the log never recorded is refunded.
 */
async function endAll(stripe: Stripe, customer: string, recorded: Set<string>): Promise<void> {
  const open = await unless(
    'resource_missing',
    stripe.checkout.sessions.list({ customer, status: 'open', limit: 100 }),
  );
  for (const { id } of open?.data ?? []) await expireCheckout(stripe, id);
  for (const { raw } of await listUnended(stripe, customer)) {
    if (!recorded.has(raw.id) && raw.latest_invoice)
      await refund(stripe, idOf(raw.latest_invoice), 'requested_by_customer');
    await stripe.subscriptions.cancel(raw.id);
  }
}
