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

/** Notified when mail has stopped leaving, or leaves again. */
export const MAIL_HEALTH = 'mail_health';

/** Mail that waits is tried twice in this time, and so is a login. What neither has seen again is no longer known. */
const BELIEVED_FOR = 60 * 60_000;
const SAME_NEWS_EVERY = 1_000;

/** Whether mail can leave, as the last process that tried has found. */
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

  /** With no trouble, mail leaves. It does not throw, since a message that has left must count as sent. */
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

  /** These answer whether that is a change. */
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
