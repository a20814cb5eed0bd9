import { Settings } from '@chalkpost/config';
import { Database } from '@chalkpost/database';
import { Streams } from '@chalkpost/event-store';
import { MailGate, type JobResult, type LeasedJob, type OutgoingMail } from '@chalkpost/jobs';
import { batchedBy, Clock } from '@chalkpost/runtime';
import { Injectable } from '@nestjs/common';
import { accountOf } from '../account/read-account';
import { isSuspended } from '../account/suspensions';
import { teacherMessage } from '../notifications/teacher-message';
import { Entitlements } from '../price-plan/entitlements';
import { MailCap } from './mail-cap';
import { capLetter } from './mail-cap-letter';

/** By then the cap may have been raised, by a setting or by a paid price plan. */
const CHECK_AGAIN_AFTER = 60 * 60_000;

/** Keeps an account's mail waiting while the account is suspended, or has reached its daily cap. None of it is dropped. */
@Injectable()
export class AccountGate implements MailGate {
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

  async holdIfClosed(leased: LeasedJob): Promise<JobResult | undefined> {
    return (await this.isClosed(leased.job.cause.teacher)) ? this.wait(leased) : undefined;
  }

  async holdIfSuspended(leased: LeasedJob): Promise<JobResult | undefined> {
    return (await isSuspended(this.database.sql, leased.job.cause.teacher)) ? this.wait(leased) : undefined;
  }

  /**
   * Counts a message that is about to be sent. If it would exceed the cap its job is deferred, but the day's
   * first such job sends the teacher a notification instead. That one is not counted, and is retried like any
   * message.
   */
  async count(leased: LeasedJob): Promise<'counted' | OutgoingMail | JobResult> {
    const { teacher } = leased.job.cause;
    if (await this.cap.take(teacher)) return 'counted';
    return (await this.cap.claimNotification(teacher)) ? this.notification(leased) : this.wait(leased);
  }

  refund({ job }: LeasedJob): Promise<void> {
    return this.cap.refund(job.cause.teacher);
  }

  private async notification(leased: LeasedJob): Promise<OutgoingMail> {
    const { teacher } = leased.job.cause;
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
        await this.cap.recordNotification(teacher, today);
        return this.wait(leased).dueAt;
      },
    };
  }

  /** Resets the job's failures, since time spent waiting here must not count towards giving up on the message. */
  private wait(leased: LeasedJob): JobResult {
    return { leased, dueAt: Math.min(this.clock.now() + CHECK_AGAIN_AFTER, this.cap.resetsAt) };
  }
}
