import { isSuspended, MailCap } from '@chalkpost/accounts';
import { Entitlements } from '@chalkpost/billing';
import { Settings } from '@chalkpost/config';
import { Database } from '@chalkpost/database';
import { accountOf, Streams } from '@chalkpost/event-store';
import { batchedBy, Clock } from '@chalkpost/runtime';
import { Injectable } from '@nestjs/common';
import type { Leased, Verdict } from '../due-work/task';
import { teacherMessage } from '../teacher/teacher-message';
import { capLetter } from '../teacher/wording/mail-cap';
import type { Draft } from './post';

/** Meanwhile the cap may have risen, by a setting or by a paid plan. */
const LOOK_AGAIN_AFTER = 60 * 60_000;

/** Keeps an account's mail waiting while the account is suspended, or has reached its daily cap. None of it is dropped. */
@Injectable()
export class AccountGate {
  private readonly cap: MailCap;
  private readonly isClosed = batchedBy(
    (teacher: string) => teacher,
    async ([teacher]) =>
      (await isSuspended(this.database.sql, teacher)) || (await this.cap.reached(teacher))?.notified === true,
  );

  constructor(
    private readonly database: Database,
    private readonly streams: Streams,
    private readonly settings: Settings,
    private readonly clock: Clock,
    entitlements: Entitlements,
  ) {
    this.cap = new MailCap(database.sql, settings.mailCap, entitlements, clock);
  }

  /** Asked before a message is written, so that thousands that must wait cost little. */
  async holdIfClosed(leased: Leased): Promise<Verdict | undefined> {
    return (await this.isClosed(leased.task.cause.teacher)) ? this.wait(leased) : undefined;
  }

  async holdIfSuspended(leased: Leased): Promise<Verdict | undefined> {
    return (await isSuspended(this.database.sql, leased.task.cause.teacher)) ? this.wait(leased) : undefined;
  }

  /**
   * Counts a message that is about to leave. If it would pass the cap its task waits, but the day's first such task
   * carries the notice to the teacher instead. That is not counted, and is retried like any message.
   */
  async count(leased: Leased): Promise<'counted' | Draft | Verdict> {
    const { teacher } = leased.task.cause;
    if (await this.cap.take(teacher)) return 'counted';
    return (await this.cap.claimNotice(teacher)) ? this.notice(leased) : this.wait(leased);
  }

  refund({ task }: Leased): Promise<void> {
    return this.cap.refund(task.cause.teacher);
  }

  private async notice(leased: Leased): Promise<Draft> {
    const { teacher } = leased.task.cause;
    const { today, resetsAt } = this.cap;
    const account = await accountOf(this.streams, teacher);
    const { publicUrl, supportContact } = this.settings;
    const limit = await this.cap.limitOf(teacher);
    const letter = capLetter({ limit, resetsAt, timeZone: account.profile.timeZone, supportContact });
    return {
      message: teacherMessage(
        { id: `${teacher}.${today}.mail-cap`, about: [teacher] },
        account,
        letter,
        publicUrl,
      ),
      held: undefined,
      record: async () => {
        await this.cap.recordNotice(teacher, today);
        return this.wait(leased).dueAt;
      },
    };
  }

  /** Its failures are forgotten, since time spent waiting here must not count towards giving the message up. */
  private wait(leased: Leased): Verdict {
    return { leased, dueAt: Math.min(this.clock.now() + LOOK_AGAIN_AFTER, this.cap.resetsAt) };
  }
}
