import { Database } from '@chalkpost/database';
import { Clock } from '@chalkpost/runtime';
import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';

/** At most `max` in `window` seconds, which start with the first. */
export interface RateLimit {
  window: number;
  max: number;
}

const SWEEP_EVERY = 60_000;

/**
 * Limits sign-in requests, wrong passwords and codes, and account mail, in the database for all processes
 * together. One statement counts and returns the count, so simultaneous requests each get a number of their
 * own.
 *
 * better-auth's rate limiter counts through this class. Its own storage would break limits such as 10 a
 * minute: it resets a count only after a whole window with no allowed request, so it would in the end refuse a
 * slow and steady caller. It also counts only by client and route, and never by account or address.
 */
@Injectable()
export class AuthRateLimiter {
  private sweptAt = 0;

  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  async consume(key: string, { window, max }: RateLimit): Promise<{ allowed: boolean; retryAfter: number }> {
    const now = this.clock.now();
    await this.sweep(now);
    // A window that ends more than two windows from now began before the clock was set back.
    const isOver = sql`old.ends_at <= ${now} or old.ends_at > ${now + 2 * window * 1000}`;
    const { rows } = await sql<{ count: number; endsAt: number }>`
      insert into auth_rate_limits as old values (${key}, 1, ${now + window * 1000})
      on conflict (key) do update set
        count = case when ${isOver} then 1 else old.count + 1 end,
        ends_at = case when ${isOver} then excluded.ends_at else old.ends_at end
      returning count, ends_at`.execute(this.database.sql);
    const { count = Infinity, endsAt = now } = rows[0] ?? {};
    return { allowed: count <= max, retryAfter: Math.ceil((endsAt - now) / 1000) };
  }

  /** Takes one back. If it was the only one, the window ends, so that it leaves no trace. */
  async refund(key: string): Promise<void> {
    await sql`
      update auth_rate_limits set count = count - 1, ends_at = case when count > 1 then ends_at else 0 end
      where key = ${key} and count > 0`.execute(this.database.sql);
  }

  async clear(keys: string[]): Promise<void> {
    await sql`delete from auth_rate_limits where key in (${sql.join(keys)})`.execute(this.database.sql);
  }

  private async sweep(now: number): Promise<void> {
    if (Math.abs(now - this.sweptAt) < SWEEP_EVERY) return;
    this.sweptAt = now;
    await sql`delete from auth_rate_limits where ends_at <= ${now}`.execute(this.database.sql);
  }
}
