import { Database } from '@chalkpost/database';
import {
  describeMailProblem,
  loginProblems,
  MAIL_HEALTH,
  Mailer,
  MailHealth,
  needsOperator,
  SendFailure,
  SmtpMailer,
  type MailProblem,
} from '@chalkpost/mail';
import { MAIL_CONNECTED } from '@chalkpost/oauth';
import { Clock, isWaiting, log, Loop, type Background } from '@chalkpost/runtime';
import { Injectable } from '@nestjs/common';
import { JobQueue } from '../queue/job-queue';
import { BACKOFF_AFTER_BAD_LOGIN } from './bad-login';
import { Outbox } from './outbox';

const MINUTE = 60_000;

/**
 * Tests the SMTP login at start-up and for as long as it fails. So a problem is known before anybody needs a
 * mail, and its end is noticed even if no mail is waiting. Once mail can be sent again, failing jobs are
 * retried without waiting out their backoff.
 */
@Injectable()
export class MailWatch {
  private problem?: MailProblem;
  private verifyAt?: number = 0;
  private isRetryOwed = false;
  private retryAt = 0;

  constructor(
    private readonly mailer: Mailer,
    private readonly health: MailHealth,
    private readonly outbox: Outbox,
    private readonly jobQueue: JobQueue,
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  async start(): Promise<Background[]> {
    const { mailer, database } = this;
    if (!(mailer instanceof SmtpMailer)) return [];
    // The operator may have fixed a setting and restarted the process.
    await this.health.report();
    const loop = new Loop('The watch on the mail server', this.clock, () => this.step(mailer));
    await database.listen(MAIL_HEALTH, () => loop.wake());
    await database.listen(MAIL_CONNECTED, () => {
      this.verifyAt = this.retryAt = 0;
      loop.wake();
    });
    loop.start();
    return [loop];
  }

  private async step(mailer: SmtpMailer): Promise<number> {
    if (this.verifyAt !== undefined && !isWaiting(this.clock, this.verifyAt, BACKOFF_AFTER_BAD_LOGIN)) {
      this.verifyAt = undefined;
      void this.verify(mailer);
    }
    this.observe(await this.health.problem());
    // At most once a minute. If some messages are accepted and others refused, each success would otherwise
    // retry all the failing ones.
    if (this.isRetryOwed && !isWaiting(this.clock, this.retryAt, MINUTE)) {
      this.outbox.forgetBadLogin();
      await this.jobQueue.retryFailingNow();
      this.isRetryOwed = false;
      this.retryAt = this.clock.now() + MINUTE;
    }
    return Infinity;
  }

  private observe(problem?: MailProblem): void {
    if (problem && problem !== this.problem)
      log.error(
        { problem },
        `Mail cannot be sent. ${describeMailProblem(problem)} Try \`chalkpost doctor\`.`,
      );
    if (this.problem && !problem) this.isRetryOwed = true;
    if (problem && loginProblems.includes(problem))
      this.verifyAt ??= this.clock.now() + (needsOperator(problem) ? BACKOFF_AFTER_BAD_LOGIN : MINUTE);
    this.problem = problem;
  }

  /** This is not awaited, since a server that hangs would delay shutdown. */
  private async verify(mailer: SmtpMailer): Promise<void> {
    try {
      await mailer.verify();
      const known = await this.health.problem();
      if (known && loginProblems.includes(known)) await this.health.report();
    } catch (err) {
      if (err instanceof SendFailure && err.problem) await this.health.report(err.problem);
      else log.warn({ err }, 'The login to the mail server could not be tried');
    }
  }
}
