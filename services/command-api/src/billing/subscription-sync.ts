import { accountStream, type AccountEvent, type BillingState } from '@chalkpost/accounts';
import { recordSubscription } from '@chalkpost/billing';
import { Streams, type Origin, type Position } from '@chalkpost/event-store';
import { Injectable } from '@nestjs/common';
import { StripeAccess } from './stripe-access';
import { keepOne, type Found } from './stripe-subscriptions';

export interface Synced {
  position: Position;
  billing?: BillingState;
  found?: Found;
}

/** The one way in which news from Stripe enters the log. It never believes a message: it asks Stripe afresh. */
@Injectable()
export class SubscriptionSync {
  constructor(
    private readonly streams: Streams,
    private readonly access: StripeAccess,
  ) {}

  /**
   * Stripe is asked between reading the stream and appending, so an older answer cannot overwrite a newer
   * one that was stored. It can overwrite one that needed no event, which is why whoever appends asks again.
   */
  async sync(origin: Origin): Promise<Synced> {
    // Stripe remembers which requests it has had. To the log, each look is a new one.
    const look = { ...origin, requestDigest: undefined };
    for (;;) {
      const seen: Omit<Synced, 'position'> = {};
      const { events, position } = await this.streams.executeAtHead(
        accountStream,
        origin.workspace,
        look,
        async (account): Promise<AccountEvent[]> => {
          const customerId = account?.billing.customerId;
          seen.billing = account?.billing;
          if (!customerId) return [];
          seen.found = await this.access.call((stripe) => keepOne(stripe, customerId));
          return recordSubscription(account.billing, seen.found?.subscription);
        },
      );
      if (events.length === 0) return { ...seen, position };
    }
  }
}
