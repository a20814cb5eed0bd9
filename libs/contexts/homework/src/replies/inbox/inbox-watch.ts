import { Settings } from '@chalkpost/config';
import { Database, type Lock } from '@chalkpost/database';
import { Metrics, PARTS, type Parts } from '@chalkpost/host';
import { Inbox, InboxFault } from '@chalkpost/incoming-mail';
import { BACKOFF_AFTER_BAD_LOGIN, type StartUp } from '@chalkpost/jobs';
import { MAIL_CONNECTED } from '@chalkpost/oauth';
import { Clock, isWaiting, log, Loop, type Background } from '@chalkpost/runtime';
import { Inject, Injectable } from '@nestjs/common';
import { InboxCursor } from './cursor';
import { InboxReader } from './inbox-reader';

const POLL_EVERY = 30_000;
const CONTEND_EVERY = 2_000;
const FIRST_RETRY = 500;

/**
 * Keeps one process reading the inbox. That only avoids duplicate work, since the log accepts each message
 * once. An unavailable IMAP server does not count as a failure of this process, which can still send.
 */
@Injectable()
export class InboxWatch implements StartUp {
  private lock?: Lock;
  private pollAt = 0;
  private faults = 0;
  private readonly stopping = new AbortController();

  constructor(
    private readonly reader: InboxReader,
    private readonly cursor: InboxCursor,
    private readonly database: Database,
    private readonly settings: Settings,
    private readonly metrics: Metrics,
    private readonly clock: Clock,
    @Inject(PARTS) private readonly parts: Parts,
  ) {}

  /** Starts nothing where no inbox is set up. */
  async start(): Promise<Background[]> {
    if (!this.settings.replies) return [];
    const pollNow = (): void => {
      this.pollAt = 0;
      loop.wake();
    };
    const inbox = new Inbox(this.settings.replies.imapUrl, pollNow, this.parts.mailTokens);
    const loop = new Loop('The reading of replies', this.clock, () => this.step(inbox));
    if (this.parts.mailTokens) await this.database.listen(MAIL_CONNECTED, pollNow);
    loop.start();
    this.measure();
    const work: Background = {
      name: loop.name,
      get failures() {
        return loop.failures;
      },
      wake: () => loop.wake(),
      stop: () => this.stop(loop, inbox),
    };
    return [work];
  }

  private async stop(loop: Loop, inbox: Inbox): Promise<void> {
    this.stopping.abort();
    inbox.close();
    await loop.stop();
    inbox.close();
    await this.lock?.release();
  }

  private async step(inbox: Inbox): Promise<number> {
    if (!(await this.leads(inbox))) return this.clock.now() + CONTEND_EVERY;
    if (isWaiting(this.clock, this.pollAt, BACKOFF_AFTER_BAD_LOGIN) || this.stopping.signal.aborted)
      return this.pollAt;
    // Set first, so that a hint that arrives during the read is not lost.
    this.pollAt = this.clock.now() + POLL_EVERY;
    try {
      const retryAt = await this.reader.readNew(inbox, this.stopping.signal);
      this.faults = 0;
      return (this.pollAt = Math.min(this.pollAt, retryAt));
    } catch (err) {
      if (this.stopping.signal.aborted) return Infinity;
      this.pollAt = 0;
      if (!(err instanceof InboxFault)) throw err;
      log[err.loginRefused || this.faults > 5 ? 'error' : 'warn']({ err }, 'Replies are not being read');
      const wait = Math.min(FIRST_RETRY * 2 ** this.faults++, POLL_EVERY);
      return (this.pollAt = this.clock.now() + (err.loginRefused ? BACKOFF_AFTER_BAD_LOGIN : wait));
    }
  }

  private async leads(inbox: Inbox): Promise<boolean> {
    if (this.lock?.isHeld()) return true;
    const lost = this.lock;
    this.lock = undefined;
    inbox.close();
    await lost?.release();
    this.lock = await this.database.tryLock('chalkpost inbox');
    return this.lock !== undefined;
  }

  private measure(): void {
    const startedAt = this.clock.now();
    this.metrics.gauge(
      'chalkpost_inbox_unread_seconds',
      'How long ago the inbox was last read to its end.',
      async () => (this.clock.now() - ((await this.cursor.readAt()) ?? startedAt)) / 1000,
    );
  }
}
