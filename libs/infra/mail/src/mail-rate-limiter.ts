import { migrate, type Migration, type Sql } from '@chalkpost/database';
import { waitUntil, type Clock } from '@chalkpost/runtime';
import { sql } from 'kysely';

const migrations: Migration[] = [
  {
    name: 'mail-pace',
    statements: [`create table mail_pace (last_slot bigint not null)`, `insert into mail_pace values (0)`],
  },
  {
    name: 'booking-time',
    statements: [
      `alter table mail_pace add column booked_at bigint`,
      `update mail_pace set booked_at = last_slot`,
    ],
  },
];

/** A little more than a minute, since messages do not all take the same time from their slot to the server. */
const MINUTE = 61_000;

/**
 * The rate limiter for MAIL_PER_MINUTE, shared by all processes through one row. Messages are spread evenly,
 * since a burst would leave the next sender with no allowance for the rest of the minute.
 */
export class MailRateLimiter {
  private constructor(
    private readonly db: Sql,
    private readonly clock: Clock,
    /** Milliseconds from one message to the next. 0 if there is no limit. */
    readonly interval: number,
  ) {}

  static async open(db: Sql, clock: Clock, perMinute = Infinity): Promise<MailRateLimiter> {
    await migrate(db, 'mail', migrations);
    return new MailRateLimiter(db, clock, Math.ceil(MINUTE / perMinute));
  }

  /** Takes a slot if one is free now. Otherwise returns when to try again. */
  async tryTake(): Promise<number | undefined> {
    const { interval } = this;
    const now = this.clock.now();
    const { rows } = await sql<{ taken: boolean; lastSlot: number; bookedAt: number }>`
      with taken as (
        update mail_pace set last_slot = ${now}, booked_at = ${now}
        where last_slot <= ${now - interval} returning 1
      )
      select exists (select from taken) as taken, last_slot, booked_at from mail_pace`.execute(this.db);
    if (rows[0]?.taken) return undefined;
    const { lastSlot = now, bookedAt = now } = rows[0] ?? {};
    return (await this.forgetIfInFuture(bookedAt)) ? this.tryTake() : lastSlot + interval;
  }

  /** Books the very next slot and waits for it. Nothing else books ahead, so this goes before all queued mail. */
  async jumpQueue(): Promise<void> {
    if (this.interval === 0) return;
    const last = await sql<{ bookedAt: number }>`select booked_at from mail_pace`.execute(this.db);
    await this.forgetIfInFuture(last.rows[0]?.bookedAt ?? 0);
    const now = this.clock.now();
    const { rows } = await sql<{ lastSlot: number }>`
      update mail_pace set last_slot = greatest(last_slot + ${this.interval}, ${now}), booked_at = ${now}
      returning last_slot`.execute(this.db);
    await waitUntil(this.clock, rows[0]?.lastSlot ?? 0);
  }

  /**
   * A booking in the future means that the clock has been set back, and is dropped. Hosts' clocks may differ
   * by up to a minute. The time is read after the booking, or a delayed query would mistake a newer booking
   * for a future one.
   */
  private async forgetIfInFuture(bookedAt: number): Promise<boolean> {
    if (bookedAt <= this.clock.now() + MINUTE) return false;
    await sql`update mail_pace set last_slot = 0, booked_at = 0 where booked_at = ${bookedAt}`.execute(
      this.db,
    );
    return true;
  }
}
