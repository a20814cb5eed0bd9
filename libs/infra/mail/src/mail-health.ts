import { notify, type Migration, type Sql } from '@chalkpost/database';
import { isWaiting, log, type Clock } from '@chalkpost/runtime';
import { sql } from 'kysely';
import type { MailTrouble } from './mail-trouble';

export const mailHealthMigrations: Migration[] = [
  {
    name: 'mail-trouble',
    statements: [
      `create table mail_trouble (only_row boolean primary key default true, trouble text not null, seen_at bigint not null)`,
    ],
  },
];

/** The channel that is notified when mail can no longer be sent, or can be sent again. */
export const MAIL_HEALTH = 'mail_health';

/**
 * Waiting mail and a failing login are each retried twice in this time. A problem that neither has seen again
 * has expired.
 */
const BELIEVED_FOR = 60 * 60_000;
const SAME_NEWS_EVERY = 1_000;

/** Whether mail can be sent, as found by the last process that tried. */
export class MailHealth {
  private last?: { trouble?: MailTrouble; until: number };

  constructor(
    private readonly db: Sql,
    private readonly clock: Clock,
  ) {}

  async trouble(): Promise<MailTrouble | undefined> {
    const { rows } = await sql<{ trouble: MailTrouble }>`
      select trouble from mail_trouble where seen_at > ${this.clock.now() - BELIEVED_FOR}`.execute(this.db);
    return rows[0]?.trouble;
  }

  /**
   * Call it with no argument after a success. It never throws, since a message that was accepted must count
   * as sent.
   */
  async report(trouble?: MailTrouble): Promise<void> {
    const { last, clock } = this;
    if (last && last.trouble === trouble && isWaiting(clock, last.until, SAME_NEWS_EVERY)) return;
    this.last = { trouble, until: clock.now() + SAME_NEWS_EVERY };
    try {
      if (await (trouble ? this.set(trouble) : this.clear())) await notify(this.db, MAIL_HEALTH);
    } catch (err) {
      log.warn({ err }, 'Whether mail leaves could not be recorded');
    }
  }

  /** `set` and `clear` return whether the state has changed. */
  private async set(trouble: MailTrouble): Promise<boolean> {
    const before = await this.trouble();
    await sql`insert into mail_trouble (trouble, seen_at) values (${trouble}, ${this.clock.now()})
      on conflict (only_row) do update set trouble = excluded.trouble, seen_at = excluded.seen_at`.execute(
      this.db,
    );
    return before !== trouble;
  }

  private async clear(): Promise<boolean> {
    return (await sql`delete from mail_trouble returning 1`.execute(this.db)).rows.length > 0;
  }
}
