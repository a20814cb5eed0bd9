import { notify, type Migration, type Sql } from '@chalkpost/database';
import { isWaiting, log, type Clock } from '@chalkpost/runtime';
import { sql } from 'kysely';
import type { MailProblem } from './mail-problem';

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
const EXPIRES_AFTER = 60 * 60_000;
const SAME_REPORT_EVERY = 1_000;

/** Whether mail can be sent, as found by the last process that tried. */
export class MailHealth {
  private last?: { problem?: MailProblem; until: number };

  constructor(
    private readonly db: Sql,
    private readonly clock: Clock,
  ) {}

  async problem(): Promise<MailProblem | undefined> {
    const { rows } = await sql<{ problem: MailProblem }>`
      select trouble as problem from mail_trouble where seen_at > ${this.clock.now() - EXPIRES_AFTER}`.execute(
      this.db,
    );
    return rows[0]?.problem;
  }

  /**
   * Call it with no argument after a success. It never throws, since a message that was accepted must count
   * as sent.
   */
  async report(problem?: MailProblem): Promise<void> {
    const { last, clock } = this;
    if (last && last.problem === problem && isWaiting(clock, last.until, SAME_REPORT_EVERY)) return;
    this.last = { problem, until: clock.now() + SAME_REPORT_EVERY };
    try {
      if (await (problem ? this.set(problem) : this.clear())) await notify(this.db, MAIL_HEALTH);
    } catch (err) {
      log.warn({ err }, 'Whether mail can be sent could not be recorded');
    }
  }

  /** `set` and `clear` return whether the state has changed. */
  private async set(problem: MailProblem): Promise<boolean> {
    const before = await this.problem();
    await sql`insert into mail_trouble (trouble, seen_at) values (${problem}, ${this.clock.now()})
      on conflict (only_row) do update set trouble = excluded.trouble, seen_at = excluded.seen_at`.execute(
      this.db,
    );
    return before !== problem;
  }

  private async clear(): Promise<boolean> {
    return (await sql`delete from mail_trouble returning 1`.execute(this.db)).rows.length > 0;
  }
}
