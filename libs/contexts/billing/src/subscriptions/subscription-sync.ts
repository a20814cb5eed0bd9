import { accountStream, type AccountEvent, type BillingState } from '@chalkpost/accounts';
import { Streams, type Origin, type Position } from '@chalkpost/event-store';
import { Injectable } from '@nestjs/common';
import { StripeClient } from '../stripe/stripe-client';
import { keepOne, type StripeSubscription } from '../stripe/stripe-subscriptions';
import { recordSubscription } from './subscription.rules';

export interface Synced {
  position: Position;
  billing?: BillingState;
  found?: StripeSubscription;
}

/** The only way in which a change at Stripe enters the log. It never trusts a webhook: it fetches the current state. */
@Injectable()
export class SubscriptionSync {
  constructor(
    private readonly streams: Streams,
    private readonly client: StripeClient,
  ) {}

  /**
   * Stripe is asked between reading the stream and appending, so an older answer cannot overwrite a newer
   * one that was stored. It can overwrite one that needed no event, which is why whoever appends asks again.
   */
  async sync(origin: Origin): Promise<Synced> {
    // Stripe remembers which requests it has had. To the log, each sync is a new command.
    const fresh = { ...origin, requestDigest: undefined };
    for (;;) {
      const seen: Omit<Synced, 'position'> = {};
      const { events, position } = await this.streams.executeAtHead(
        accountStream,
        origin.workspace,
        fresh,
        async (account): Promise<AccountEvent[]> => {
          const customerId = account?.billing.customerId;
          seen.billing = account?.billing;
          if (!customerId) return [];
          seen.found = await this.client.call((stripe) => keepOne(stripe, customerId));
          return recordSubscription(account.billing, seen.found?.subscription);
        },
      );
      if (events.length === 0) return { ...seen, position };
    }
  }
}
