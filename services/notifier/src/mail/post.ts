import { Settings } from '@chalkpost/config';
import { DAY, type MailFault, type MailResult } from '@chalkpost/domain';
import { Mailer, MailPace, SendFailure, Unconfirmed, type Message } from '@chalkpost/mail';
import { Clock, isWaiting, log } from '@chalkpost/runtime';
import { Injectable } from '@nestjs/common';
import pLimit, { type LimitFunction } from 'p-limit';
import { retryLater, untried, type HeldKind, type Leased, type Verdict } from '../due-work/task';
import { AccountGate } from './account-gate';
import { Lull } from './lull';
import { DISCARDED, RestoreHold } from './restore-hold';

const GIVE_UP_AFTER = 3 * DAY;
/** One or two failed tries are not worth a word. */
const TRIES_UNTIL_DELAYED = 3;
/** Thousands of bad logins in a row would get the account locked. */
const REST_AFTER_BAD_LOGIN = 5_000;
/** How long an outcome waits for those of the other messages in hand. Each append costs its followers a batch. */
const GATHER_OUTCOMES = 100;
const WORTH_AN_APPEND = 10;

/** A message, and what to append about it. */
export interface Draft {
  message: Message;
  /** What it is, if the hold after a restore covers it. Every writer must ask. */
  held: HeldKind | undefined;
  /** It was accepted, or never will be. Answers with when the task is to be looked at again, if at all. */
  record(result: MailResult): Promise<number | undefined>;
  /** It keeps failing, and is still being tried. */
  recordDelay?(fault: MailFault): Promise<unknown>;
}

/** Asks the rules. If nothing is to be sent now, it says what becomes of the task. */
export type Write = () => Promise<Draft | Verdict>;

interface Tried {
  draft: Draft;
  /** Undefined if we stopped before the server answered. */
  answer: 'accepted' | SendFailure | undefined;
}

/** The one way out for the notifier's mail: connections, each account's cap, the pace, and retries. */
@Injectable()
export class Post {
  /** A message waits here for a free connection, and not in the mailer, where nothing could stop it any more. */
  private readonly withConnection: LimitFunction;
  private readonly inTurn = pLimit(1);
  private readonly waits = new Set<() => void>();
  private readonly lull: Lull;
  private underWay = 0;
  private endRest?: () => void;
  private badLogin?: { failure: SendFailure; until: number };
  private stopping = false;

  constructor(
    private readonly mailer: Mailer,
    private readonly pace: MailPace,
    private readonly hold: RestoreHold,
    private readonly gate: AccountGate,
    private readonly clock: Clock,
    settings: Settings,
  ) {
    this.withConnection = pLimit(settings.smtpConnections);
    // Outcomes that wait hold places, so they must not all wait for one slow message while connections stand idle.
    this.lull = new Lull(
      clock,
      GATHER_OUTCOMES,
      (gathered) =>
        this.underWay === 0 || (gathered >= WORTH_AN_APPEND && this.underWay < settings.smtpConnections),
    );
  }

  /**
   * SMTP and the log cannot commit together. We send first, because a crash in between then repeats a
   * message, under the same Message-ID, instead of losing it.
   */
  async send(leased: Leased, write: Write): Promise<Verdict> {
    this.underWay++;
    const tried = await this.withConnection(() => this.tryIfOwed(leased, write)).finally(() => {
      this.underWay--;
      this.lull.look();
    });
    if ('leased' in tried) return tried;
    await this.lull.wait();
    const { draft, answer } = tried;
    if (answer === 'accepted')
      return { leased, dueAt: await draft.record({ transport: this.mailer.transport }) };
    if (!answer) return { ...retryLater(leased, this.clock.now()), unconfirmed: true };

    const { fault, reply, permanent } = answer;
    const failingFor = this.clock.now() - (leased.failingSince ?? Infinity);
    if (permanent || failingFor >= GIVE_UP_AFTER)
      return { leased, dueAt: await draft.record({ fault, reply }) };
    if (leased.failures + 1 === TRIES_UNTIL_DELAYED) await draft.recordDelay?.({ fault, reply });
    const unconfirmed = leased.unconfirmed || answer instanceof Unconfirmed;
    return { ...retryLater(leased, this.clock.now()), unconfirmed };
  }

  /** Messages that have not set off are given back. */
  startNoMore(): void {
    this.stopping = true;
    this.endRest?.();
  }

  /** Messages that the server has not answered are left to be tried again. */
  stopWaiting(): void {
    for (const endWait of this.waits) endWait();
  }

  /** The rules are asked after every wait, so a hand-in or a deletion up to this moment stops the mail. */
  private async tryIfOwed(leased: Leased, write: Write): Promise<Tried | Verdict> {
    const draft = (await this.gate.holdIfClosed(leased)) ?? (await this.unlessHeld(leased, await write()));
    if ('leased' in draft) return draft;
    const instead = await this.gate.count(leased);
    if (instead !== 'counted')
      return 'leased' in instead ? instead : this.tryAtPace(leased, instead, () => Promise.resolve(instead));

    const tried = await this.tryAtPace(leased, draft, write);
    // A refused address counts, since that harms the sender's name. Retries through an outage must not use up the day.
    if ('leased' in tried || (tried.answer instanceof SendFailure && !tried.answer.permanent))
      await this.gate.refund(leased);
    return tried;
  }

  private async tryAtPace(leased: Leased, first: Draft, write: Write): Promise<Tried | Verdict> {
    let draft: Draft | Verdict = first;
    if (this.pace.interval > 0) {
      await this.inTurn(() => this.waitForSlot());
      draft = (await this.gate.holdIfSuspended(leased)) ?? (await this.unlessHeld(leased, await write()));
    }
    if ('leased' in draft) return draft;
    return this.stopping ? untried(leased) : { draft, answer: await this.attempt(draft.message, leased) };
  }

  private async unlessHeld(leased: Leased, draft: Draft | Verdict): Promise<Draft | Verdict> {
    if ('leased' in draft || !draft.held) return draft;
    const decision = await this.hold.decide(leased, draft.held);
    if (decision === 'release') return draft;
    return decision === 'discard' ? { leased, dueAt: await draft.record(DISCARDED) } : decision;
  }

  private async waitForSlot(): Promise<void> {
    while (!this.stopping) {
      const freeAt = await this.pace.tryTake();
      if (freeAt === undefined || this.stopping) return;
      await new Promise<void>((resolve) => {
        const cancel = this.clock.at(freeAt, resolve);
        this.endRest = () => {
          cancel();
          resolve();
        };
      });
    }
  }

  private async attempt(message: Message, { key }: Leased): Promise<Tried['answer']> {
    if (this.badLogin && isWaiting(this.clock, this.badLogin.until, REST_AFTER_BAD_LOGIN))
      return this.badLogin.failure;
    let endWait = (): void => undefined;
    const abandoned = new Promise<undefined>((resolve) => (endWait = () => resolve(undefined)));
    this.waits.add(endWait);
    try {
      return await Promise.race([this.mailer.send(message).then(() => 'accepted' as const), abandoned]);
    } catch (err) {
      if (!(err instanceof SendFailure)) throw err;
      log.warn({ err, task: key }, 'A message was not accepted');
      if (err.atLogin) this.badLogin = { failure: err, until: this.clock.now() + REST_AFTER_BAD_LOGIN };
      return err;
    } finally {
      this.waits.delete(endWait);
    }
  }
}
