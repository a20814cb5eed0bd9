import { Mailer, MailRateLimiter, SendFailure, type Message } from '@chalkpost/mail';
import { Clock, log } from '@chalkpost/runtime';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';

/** The last is long enough for greylisting, and still well within the hour that a reset link works. */
const RETRY_DELAYS = [5_000, 30_000, 2 * 60_000, 15 * 60_000];
/** How long shutdown waits for a mail server, which may take ten minutes to confirm a message. */
const SHUTDOWN_GRACE = 5_000;

/** Delivers sign-in mail from memory, since its links must not be stored. */
@Injectable()
export class AccountMailSender implements OnApplicationShutdown {
  private readonly inFlight = new Set<Promise<unknown>>();
  private readonly waitingToRetry = new Set<() => void>();
  private stopping = false;

  constructor(
    private readonly mailer: Mailer,
    private readonly pace: MailRateLimiter,
    private readonly clock: Clock,
  ) {}

  async deliver(message: Message, failures = 0): Promise<void> {
    try {
      await this.pace.jumpQueue();
      await this.mailer.sendAtOnce(message);
    } catch (err) {
      const delay = RETRY_DELAYS[failures];
      if (delay === undefined || this.stopping || (err instanceof SendFailure && err.permanent)) throw err;
      log.warn({ err }, 'A sign-in mail could not be sent, and will be tried again');
      await this.waitToRetry(delay);
      await this.deliver(message, failures + 1);
    }
  }

  /** Delays shutdown until this work has finished, and logs its failure. */
  track(work: Promise<void>): void {
    const tracked: Promise<unknown> = work
      .catch((err) => log.error({ err }, 'A sign-in mail could not be sent. Try `chalkpost doctor`.'))
      .finally(() => this.inFlight.delete(tracked));
    this.inFlight.add(tracked);
  }

  /** Mail that waits for a retry gets its last attempt now. */
  async onApplicationShutdown(): Promise<void> {
    this.stopping = true;
    for (const end of this.waitingToRetry) end();
    await new Promise<void>((resolve) => {
      const cancel = this.clock.at(this.clock.now() + SHUTDOWN_GRACE, resolve);
      void this.allDone().then(cancel).then(resolve);
    });
  }

  private async allDone(): Promise<void> {
    while (this.inFlight.size > 0) await Promise.all(this.inFlight);
  }

  private waitToRetry(delay: number): Promise<void> {
    return new Promise((resolve) => {
      const end = (): void => {
        cancel();
        this.waitingToRetry.delete(end);
        resolve();
      };
      const cancel = this.clock.at(this.clock.now() + delay, end);
      this.waitingToRetry.add(end);
    });
  }
}
