import { accountOf } from '@chalkpost/accounts';
import { Settings } from '@chalkpost/config';
import { Database } from '@chalkpost/database';
import { Streams } from '@chalkpost/event-store';
import { Clock, isWaiting, log, Loop } from '@chalkpost/runtime';
import { Injectable, type BeforeApplicationShutdown, type OnApplicationBootstrap } from '@nestjs/common';
import { sql } from 'kysely';
import { unless } from '../stripe/connect';
import { StripeClient } from '../stripe/stripe-client';

const AFTER_FAILURE = 60_000;

/** Sends a teacher's new address to Stripe, so that receipts follow. A change stays queued until Stripe has it. */
@Injectable()
export class CustomerAddresses implements OnApplicationBootstrap, BeforeApplicationShutdown {
  private readonly loop: Loop;
  private retryAt = 0;

  constructor(
    private readonly settings: Settings,
    private readonly database: Database,
    private readonly streams: Streams,
    private readonly client: StripeClient,
    private readonly clock: Clock,
  ) {
    this.loop = new Loop('Sending new addresses to Stripe', clock, () => this.step());
  }

  onApplicationBootstrap(): void {
    if (this.settings.billing) this.loop.start();
  }

  beforeApplicationShutdown(): Promise<void> {
    return this.loop.stop();
  }

  private async step(): Promise<number> {
    if (isWaiting(this.clock, this.retryAt, AFTER_FAILURE)) return this.retryAt;
    const queued = sql<{ id: string; teacher: string }>`select id, teacher from customer_address_updates`;
    const { rows } = await queued.execute(this.database.sql);
    // One process at a time, or an older address could reach Stripe after a newer one.
    const lock = rows.length > 0 && (await this.database.tryLock('chalkpost customer addresses'));
    if (!lock) return Infinity;
    try {
      for (const { id, teacher } of rows)
        await this.sendAddress(id, teacher).catch((err) => this.retryLater(err));
      return Infinity;
    } finally {
      await lock.release();
    }
  }

  private async sendAddress(id: string, teacher: string): Promise<void> {
    const { email, billing } = await accountOf(this.streams, teacher);
    const { customerId } = billing;
    if (customerId)
      await this.client.call((stripe) =>
        unless('resource_missing', stripe.customers.update(customerId, { email })),
      );
    await sql`delete from customer_address_updates where id = ${id}`.execute(this.database.sql);
  }

  private retryLater(err: unknown): void {
    log.warn({ err }, 'A new address could not be sent to Stripe, and will be retried');
    this.retryAt = this.clock.now() + AFTER_FAILURE;
  }
}
