import type { MailCapSettings } from '@chalkpost/config';
import type { Sql } from '@chalkpost/database';
import { DAY } from '@chalkpost/rules';
import type { Clock } from '@chalkpost/runtime';
import { sql } from 'kysely';
import type { Entitlements } from '../price-plan/entitlements';

/**
 * Longer than a mail server takes to respond. After this time, the process that claimed the notification has
 * failed or died.
 */
const NOTIFICATION_CLAIM = 5 * 60_000;

/**
 * Enforces MAIL_PER_ACCOUNT_PER_DAY across all processes, with one row for each account. Days are in UTC, so
 * that changing an account's zone cannot start a new one. A row of any other day counts as empty, so a clock
 * that is set back blocks nobody.
 */
export class MailCap {
  constructor(
    private readonly db: Sql,
    private readonly cap: MailCapSettings | undefined,
    private readonly entitlements: Pick<Entitlements, 'planOf'>,
    private readonly clock: Clock,
  ) {}

  /** Days since 1970. */
  get today(): number {
    return Math.floor(this.clock.now() / DAY);
  }

  get resetsAt(): number {
    return (this.today + 1) * DAY;
  }

  /** Infinity where there is no cap. */
  async limitOf(teacher: string): Promise<number> {
    if (!this.cap) return Infinity;
    const { priceCents } = await this.entitlements.planOf(teacher);
    return priceCents > 0 ? this.cap.paid : this.cap.usual;
  }

  /**
   * Counts one message, unless that would exceed the cap. One statement both checks and counts, so there is
   * no race.
   */
  async take(teacher: string): Promise<boolean> {
    if (!this.cap) return true;
    const limit = await this.limitOf(teacher);
    const { rows } = await sql`
      insert into mail_counts as old (teacher, day, count) values (${teacher}, ${this.today}, 1)
      on conflict (teacher) do update set
        day = excluded.day,
        count = case when old.day = excluded.day then old.count + 1 else 1 end,
        notified = old.notified and old.day = excluded.day
      where old.day <> excluded.day or old.count < ${limit}
      returning 1`.execute(this.db);
    return rows.length > 0;
  }

  /** For a message that was counted but not sent. */
  async refund(teacher: string): Promise<void> {
    if (!this.cap) return;
    await sql`
      update mail_counts set count = count - 1
      where teacher = ${teacher} and day = ${this.today} and count > 0`.execute(this.db);
  }

  /** Undefined while the account may still send today. */
  async reached(teacher: string): Promise<{ limit: number; notified: boolean } | undefined> {
    if (!this.cap) return undefined;
    const limit = await this.limitOf(teacher);
    const { rows } = await sql<{ notified: boolean }>`
      select notified from mail_counts
      where teacher = ${teacher} and day = ${this.today} and count >= ${limit}`.execute(this.db);
    return rows[0] && { limit, notified: rows[0].notified };
  }

  /** Returns true for the one caller that should notify the teacher today. */
  async claimNotification(teacher: string): Promise<boolean> {
    const now = this.clock.now();
    const { rows } = await sql`
      update mail_counts set notifying_since = ${now}
      where teacher = ${teacher} and not notified
        and (notifying_since is null or abs(${now} - notifying_since) > ${NOTIFICATION_CLAIM})
      returning 1`.execute(this.db);
    return rows.length > 0;
  }

  async recordNotification(teacher: string, day: number): Promise<void> {
    await sql`
      update mail_counts set notified = (day = ${day}), notifying_since = null
      where teacher = ${teacher}`.execute(this.db);
  }
}
