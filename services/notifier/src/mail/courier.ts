import { Settings } from '@chalkpost/config';
import {
  accountStream,
  DAY,
  nextMail,
  openedAccount,
  type MailResult,
  type OpenAccount,
} from '@chalkpost/domain';
import { Streams } from '@chalkpost/event-store';
import { FollowUps, type Settled } from '@chalkpost/follow-ups';
import { Mailer, SendFailure, StudentLinks, type Message } from '@chalkpost/mail';
import { batchedBy, Clock, log } from '@chalkpost/runtime';
import { Injectable } from '@nestjs/common';
import pLimit, { type LimitFunction } from 'p-limit';
import { retryLater, untried, type Leased, type MailTask, type Verdict } from '../due-work/task';
import { homeworkMessage } from './homework-message';
import { Recorder, type Outcome } from './recorder';

const GIVE_UP_AFTER = 3 * DAY;

type Facts = Settled & { teacher: OpenAccount };

/** Sends what the rules say is owed now. */
@Injectable()
export class Courier {
  /** A message waits here for a free connection, and not in the mailer, where nothing could stop it any more. */
  private readonly withConnection: LimitFunction;
  private readonly look = batchedBy(
    (task: MailTask) => task.instanceId,
    (tasks) => this.lookTogether(tasks),
  );
  private readonly waits = new Set<() => void>();
  private stopping = false;

  constructor(
    private readonly streams: Streams,
    private readonly followUps: FollowUps,
    private readonly recorder: Recorder,
    private readonly mailer: Mailer,
    private readonly links: StudentLinks,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {
    this.withConnection = pLimit(settings.smtpConnections);
  }

  /**
   * SMTP and the log cannot commit together. We send first, because a crash in between then repeats a
   * message, under the same Message-ID, instead of losing it.
   */
  async deliver(leased: Leased<MailTask>): Promise<Verdict> {
    const sent = await this.withConnection(() => this.sendIfOwed(leased));
    if ('leased' in sent) return sent;
    const instance = await this.recorder.record(sent);
    return { leased, dueAt: nextMail(instance, leased.task.personId, this.clock.now())?.at };
  }

  /** Messages that have not set off are given back. */
  startNoMore(): void {
    this.stopping = true;
  }

  /** Messages that the server has not answered are left to be tried again. */
  stopWaiting(): void {
    for (const endWait of this.waits) endWait();
  }

  /** The rules are asked again here, so a hand-in or a deletion since the task was planned stops the mail. */
  private async sendIfOwed(leased: Leased<MailTask>): Promise<Outcome | Verdict> {
    const { task } = leased;
    const { instanceId, personId } = task;
    const { instance, roster, teacher } = await this.look(task);
    if (this.stopping) return untried(leased);
    const now = this.clock.now();
    const owed = nextMail(instance, personId, now);
    const person = roster.people.get(personId);
    if (!owed || !person) return { leased };
    if (owed.at > now) return { leased, dueAt: owed.at };

    const { details: student, linkGeneration } = person;
    const mailing = { personId, kind: owed.kind, sequence: owed.sequence, linkGeneration };
    const link = this.settings.studentLinks
      ? this.links.urlFor({ purpose: 'hand-in', instanceId, personId, generation: linkGeneration })
      : undefined;
    const result = await this.attempt(
      homeworkMessage({ instanceId, instance, mailing, student, teacher, link, now }),
      leased,
    );
    return result ? { task, mailing, result } : retryLater(leased, this.clock.now());
  }

  private async lookTogether(tasks: [MailTask, ...MailTask[]]): Promise<Facts> {
    const [{ instanceId, cause }] = tasks;
    const teacher = openedAccount(await this.streams.read(accountStream, cause.teacher, cause.teacher));
    const personIds = tasks.map(({ personId }) => personId);
    return { ...(await this.followUps.settle(instanceId, cause, personIds)), teacher };
  }

  /** Undefined if it is worth another try. */
  private async attempt(message: Message, { key, failingSince }: Leased): Promise<MailResult | undefined> {
    let endWait = (): void => undefined;
    const abandoned = new Promise<undefined>((resolve) => (endWait = () => resolve(undefined)));
    this.waits.add(endWait);
    try {
      return await Promise.race([
        this.mailer.send(message).then(() => ({ transport: this.mailer.transport })),
        abandoned,
      ]);
    } catch (err) {
      if (!(err instanceof SendFailure)) throw err;
      log.warn({ err, task: key }, 'A message was not accepted');
      const hopeless =
        err.permanent || (failingSince !== null && this.clock.now() - failingSince >= GIVE_UP_AFTER);
      return hopeless ? { fault: err.fault, reply: err.reply } : undefined;
    } finally {
      this.waits.delete(endWait);
    }
  }
}
