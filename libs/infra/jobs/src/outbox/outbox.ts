import { Settings } from '@chalkpost/config';
import {
  loginProblems,
  Mailer,
  MailRateLimiter,
  needsOperator,
  SendFailure,
  Unconfirmed,
  type Message,
} from '@chalkpost/mail';
import { DAY } from '@chalkpost/rules';
import { Clock, isWaiting, log } from '@chalkpost/runtime';
import { Injectable } from '@nestjs/common';
import pLimit from 'p-limit';
import { retryLater, untried, type JobResult, type LeasedJob } from '../queue/job';
import { Connections, type Connection } from './connections';
import { BatchWindow } from './batch-window';
import { MailGate } from './mail-gate';
import type { OutgoingMail, WriteMail } from './outgoing-mail';
import { DISCARDED, RestoreHold } from './restore-hold';

const GIVE_UP_AFTER = 3 * DAY;
/**
 * Mail waits without limit for a problem that the operator must fix. At most this much of that wait counts,
 * which leaves two days to retry other failures.
 */
const MOST_COUNTED_WAIT = DAY;
/** A delay is recorded only after this many failed attempts. */
const TRIES_UNTIL_DELAYED = 3;
/** Thousands of bad logins in a row would get the account locked. */
const BETWEEN_BAD_LOGINS = 5_000;
/**
 * How long an outcome waits so that it can share an append with those of other messages in flight. Each
 * append costs every follower of the log a batch.
 */
const OUTCOME_WINDOW = 100;
const WORTH_AN_APPEND = 10;

interface Tried {
  draft: OutgoingMail;
  /** Undefined if the process shut down before the server responded. */
  answer: 'accepted' | SendFailure | undefined;
}

/**
 * All the notifier's mail is sent through here. It applies the connection pool, each account's cap, the rate
 * limit and retries.
 */
@Injectable()
export class Outbox {
  private readonly inTurn = pLimit(1);
  private readonly waits = new Set<() => void>();
  private readonly batchWindow: BatchWindow;
  private inFlight = 0;
  private endSleep?: () => void;
  private badLogin?: { failure: SendFailure; until: number };
  private stopping = false;

  constructor(
    private readonly mailer: Mailer,
    private readonly rateLimiter: MailRateLimiter,
    private readonly connections: Connections,
    private readonly hold: RestoreHold,
    private readonly gate: MailGate,
    private readonly clock: Clock,
    settings: Settings,
  ) {
    // Waiting outcomes still count as jobs in flight, so they must not all wait for one slow message while
    // connections are idle.
    this.batchWindow = new BatchWindow(
      clock,
      OUTCOME_WINDOW,
      (waiting) =>
        this.inFlight === 0 || (waiting >= WORTH_AN_APPEND && this.inFlight < settings.smtpConnections),
    );
  }

  /**
   * SMTP and the log cannot commit together. The message is sent first and recorded after, so that a crash in
   * between repeats it, under the same Message-ID, instead of losing it.
   */
  async send(leased: LeasedJob, write: WriteMail): Promise<JobResult> {
    this.inFlight++;
    const tried = await this.connections
      .use(leased.job.cause.teacher, (connection) => this.tryIfOwed(leased, write, connection))
      .finally(() => {
        this.inFlight--;
        this.batchWindow.check();
      });
    if (!tried) return untried(leased);
    if ('leased' in tried) return tried;
    await this.batchWindow.wait();
    const { draft, answer } = tried;
    if (answer === 'accepted')
      return { leased, dueAt: await draft.record({ transport: this.mailer.transport }) };
    if (!answer) return { ...retryLater(leased, this.clock.now()), unconfirmed: true };

    const { fault, reply, permanent, problem } = answer;
    const now = this.clock.now();
    const since = leased.failingSince ?? now;
    const failingSince = needsOperator(problem) ? Math.max(since, now - MOST_COUNTED_WAIT) : since;
    if (permanent || now - failingSince >= GIVE_UP_AFTER)
      return { leased, dueAt: await draft.record({ fault, reply }) };
    if (leased.failures + 1 === TRIES_UNTIL_DELAYED) await draft.recordDelay?.({ fault, reply });
    const unconfirmed = leased.unconfirmed || answer instanceof Unconfirmed;
    return { ...retryLater(leased, this.clock.now()), failingSince, unconfirmed };
  }

  /** Makes the next message try the login, however recently it was refused. */
  forgetBadLogin(): void {
    this.badLogin = undefined;
  }

  /** For shutdown: jobs whose message has not been started go back to the queue. */
  startNoMore(): void {
    this.stopping = true;
    this.endSleep?.();
  }

  /** For shutdown: stops waiting for the server's confirmations. Those messages will be retried. */
  stopWaiting(): void {
    if (this.waits.size > 0)
      log.warn(
        { count: this.waits.size },
        'The mail server has not confirmed some messages, which will be sent again',
      );
    for (const endWait of this.waits) endWait();
  }

  /** `write` is called again after every wait, so any event up to this moment can still cancel the mail. */
  private async tryIfOwed(
    leased: LeasedJob,
    write: WriteMail,
    connection: Connection,
  ): Promise<Tried | JobResult> {
    const draft = (await this.gate.holdIfClosed(leased)) ?? (await this.unlessHeld(leased, await write()));
    if ('leased' in draft) return draft;
    const instead = await this.gate.count(leased);
    if (instead !== 'counted')
      return 'leased' in instead
        ? instead
        : this.tryWithinRateLimit(leased, instead, () => Promise.resolve(instead), connection);

    const tried = await this.tryWithinRateLimit(leased, draft, write, connection);
    // A refused address counts towards the cap, since it harms the sender's reputation. Retries during an
    // outage must not use up the day's allowance.
    if ('leased' in tried || (tried.answer instanceof SendFailure && !tried.answer.permanent))
      await this.gate.refund(leased);
    return tried;
  }

  private async tryWithinRateLimit(
    leased: LeasedJob,
    first: OutgoingMail,
    write: WriteMail,
    connection: Connection,
  ): Promise<Tried | JobResult> {
    let draft: OutgoingMail | JobResult = first;
    if (this.rateLimiter.interval > 0) {
      await this.inTurn(() => this.waitForSlot());
      draft = (await this.gate.holdIfSuspended(leased)) ?? (await this.unlessHeld(leased, await write()));
    }
    if ('leased' in draft) return draft;
    return this.stopping
      ? untried(leased)
      : { draft, answer: await this.attempt(draft.message, leased, connection) };
  }

  private async unlessHeld(
    leased: LeasedJob,
    draft: OutgoingMail | JobResult,
  ): Promise<OutgoingMail | JobResult> {
    if ('leased' in draft || !draft.held) return draft;
    const decision = await this.hold.decide(leased, draft.held);
    if (decision === 'release') return draft;
    return decision === 'discard' ? { leased, dueAt: await draft.record(DISCARDED) } : decision;
  }

  private async waitForSlot(): Promise<void> {
    while (!this.stopping) {
      const freeAt = await this.rateLimiter.tryTake();
      if (freeAt === undefined || this.stopping) return;
      await new Promise<void>((resolve) => {
        const cancel = this.clock.at(freeAt, resolve);
        this.endSleep = () => {
          cancel();
          resolve();
        };
      });
    }
  }

  private async attempt(
    message: Message,
    { key }: LeasedJob,
    connection: Connection,
  ): Promise<Tried['answer']> {
    if (this.badLogin && isWaiting(this.clock, this.badLogin.until, BETWEEN_BAD_LOGINS))
      return this.badLogin.failure;
    let endWait = (): void => undefined;
    const abandoned = new Promise<undefined>((resolve) => (endWait = () => resolve(undefined)));
    this.waits.add(endWait);
    try {
      return await Promise.race([connection.send(message).then(() => 'accepted' as const), abandoned]);
    } catch (err) {
      if (!(err instanceof SendFailure)) throw err;
      const { problem } = err;
      log.warn({ err, problem, job: key }, 'A message was not accepted');
      if (problem && needsOperator(problem) && loginProblems.includes(problem))
        this.badLogin = { failure: err, until: this.clock.now() + BETWEEN_BAD_LOGINS };
      return err;
    } finally {
      this.waits.delete(endWait);
    }
  }
}
