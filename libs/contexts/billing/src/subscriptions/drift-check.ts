import { randomUUID } from 'node:crypto';
import type { Subscription } from '@chalkpost/accounts';
import { Settings } from '@chalkpost/config';
import { Database } from '@chalkpost/database';
import { rootCause, systemOrigin } from '@chalkpost/event-store';
import { Progress } from '@chalkpost/projections';
import { Clock, groupBy, isWaiting, log, Loop } from '@chalkpost/runtime';
import { Injectable, type OnApplicationBootstrap, type OnApplicationShutdown } from '@nestjs/common';
import { StripeClient } from '../stripe/stripe-client';
import { idOf, recognise, type StripeSubscription } from '../stripe/stripe-subscriptions';
import { listCustomers } from './billing-queries';
import { SubscriptionSync } from './subscription-sync';
import { recordSubscription } from './subscription.rules';

const EVERY = 60 * 60_000;
const AFTER_FAILURE = 5 * 60_000;

/** Repairs what lost webhooks left behind, at start and every hour. It costs Stripe one call for each 100 subscriptions. */
@Injectable()
export class DriftCheck implements OnApplicationBootstrap, OnApplicationShutdown {
  private readonly loop: Loop;
  private dueAt = 0;

  constructor(
    private readonly settings: Settings,
    private readonly database: Database,
    private readonly client: StripeClient,
    private readonly subscriptions: SubscriptionSync,
    private readonly progress: Progress,
    private readonly clock: Clock,
  ) {
    this.loop = new Loop('The check against Stripe', clock, () => this.step());
  }

  onApplicationBootstrap(): void {
    if (this.settings.billing) this.loop.start();
  }

  onApplicationShutdown(): Promise<void> {
    return this.loop.stop();
  }

  private async step(): Promise<number> {
    const now = this.clock.now();
    if (isWaiting(this.clock, this.dueAt, EVERY)) return this.dueAt;
    // Tables that are being refilled lack customers.
    if ((await this.progress.refilling()) !== undefined) return Infinity;
    const lock = await this.database.tryLock('chalkpost drift check');
    try {
      const failures = lock ? await this.repair().catch((err: unknown) => [err]) : [];
      if (failures.length > 0)
        log.warn({ err: failures[0] }, 'The check against Stripe failed, and will try again');
      return (this.dueAt = now + (failures.length > 0 ? AFTER_FAILURE : EVERY));
    } finally {
      await lock?.release();
    }
  }

  /** Returns the failures: one teacher's failure must not keep the others waiting. */
  private async repair(): Promise<unknown[]> {
    const customers = await listCustomers(this.database.sql);
    if (customers.length === 0) return [];
    const atStripe = groupBy(await this.listAll(), ({ raw }) => idOf(raw.customer));
    const failures: unknown[] = [];
    const id = randomUUID();
    for (const customer of customers) {
      const theirs: Subscription[] =
        atStripe.get(customer.customerId)?.map(({ subscription }) => subscription) ?? [];
      if (theirs.length <= 1 && recordSubscription(customer, theirs[0]).length === 0) continue;
      const origin = systemOrigin(rootCause(customer.teacher, id));
      await this.subscriptions.sync(origin).catch((error: unknown) => failures.push(error));
    }
    return failures;
  }

  private listAll(): Promise<StripeSubscription[]> {
    return this.client.call(async (stripe) => {
      const all: StripeSubscription[] = [];
      for await (const raw of stripe.subscriptions.list({ limit: 100 })) {
        const found = recognise(raw);
        if (found && found.subscription.status !== 'canceled') all.push(found);
      }
      return all;
    });
  }
}
