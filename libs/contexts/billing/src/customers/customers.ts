import { accountStream, openedAccount, type AccountEvent } from '@chalkpost/accounts';
import { Streams, type Origin } from '@chalkpost/event-store';
import { Injectable } from '@nestjs/common';
import type Stripe from 'stripe';
import { unless } from '../stripe/connect';

/** Each teacher is one customer at Stripe, from their first checkout on. */
@Injectable()
export class Customers {
  constructor(private readonly streams: Streams) {}

  /**
   * Makes a new one also if the operator has deleted the old, or moved from test keys to live ones.
   * Of two that are made at once, the log keeps one, and the other never gets a checkout.
   */
  async ensure(stripe: Stripe, origin: Origin): Promise<string> {
    const { workspace: teacher } = origin;
    let customerId = '';
    await this.streams.executeAtHead(
      accountStream,
      teacher,
      { ...origin, requestDigest: undefined },
      async (account): Promise<AccountEvent[]> => {
        const { billing, email, profile } = openedAccount(account);
        const known = billing.customerId && (await find(stripe, billing.customerId));
        ({ id: customerId } =
          known ||
          (await stripe.customers.create({
            email,
            name: profile.fullName,
            metadata: { chalkpost_teacher: teacher },
          })));
        return known ? [] : [{ type: 'CustomerCreated', data: { customerId } }];
      },
    );
    return customerId;
  }

  /** Undefined for a customer of something else that the Stripe account sells. */
  async teacherOf(stripe: Stripe, customerId: string): Promise<string | undefined> {
    return (await find(stripe, customerId))?.metadata.chalkpost_teacher;
  }
}

async function find(stripe: Stripe, customerId: string): Promise<Stripe.Customer | undefined> {
  const customer = await unless('resource_missing', stripe.customers.retrieve(customerId));
  return customer?.deleted ? undefined : customer;
}
