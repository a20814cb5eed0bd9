import { Settings } from '@chalkpost/config';
import {
  accountStream,
  DAY,
  instanceStream,
  nextMail,
  openedAccount,
  personOf,
  recordMail,
  type Mailing,
  type MailResult,
  type OpenAccount,
} from '@chalkpost/domain';
import { Streams, systemOrigin } from '@chalkpost/event-store';
import { FollowUps, type Settled } from '@chalkpost/follow-ups';
import { Mailer, SendFailure, StudentLinks } from '@chalkpost/mail';
import { Clock, log } from '@chalkpost/runtime';
import { Injectable } from '@nestjs/common';
import { retryLater, type Leased, type MailTask, type Verdict } from '../due-work/task';
import { homeworkMessage } from './homework-message';

const GIVE_UP_AFTER = 3 * DAY;

type Attempt = { mailing: Mailing; result: MailResult } | 'not-owed' | 'try-again';

/** Sends what the rules say is owed now, and records what became of it. */
@Injectable()
export class Courier {
  constructor(
    private readonly streams: Streams,
    private readonly followUps: FollowUps,
    private readonly mailer: Mailer,
    private readonly links: StudentLinks,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  /**
   * Takes tasks of one instance. The rules are asked again here, so a hand-in or a deletion since the
   * task was planned stops the mail. SMTP and the log cannot commit together: we send first, because
   * a crash in between then repeats a message, under the same Message-ID, instead of losing it.
   */
  async deliver(tasks: [Leased<MailTask>, ...Leased<MailTask>[]]): Promise<Verdict[]> {
    const { instanceId, cause } = tasks[0].task;
    const teacher = openedAccount(await this.streams.read(accountStream, cause.teacher, cause.teacher));
    const before = await this.followUps.settle(instanceId, cause);
    const attempts = await Promise.all(tasks.map((leased) => this.attempt(leased, before, teacher)));

    const outcomes = attempts.filter((attempt) => typeof attempt === 'object');
    if (outcomes.length > 0) {
      await this.streams.execute(instanceStream, instanceId, systemOrigin(cause), (instance) =>
        outcomes.flatMap(({ mailing, result }) => recordMail(instance, mailing, result)),
      );
    }

    // An address may have been corrected while its mail was on the way.
    const { instance } = outcomes.length > 0 ? await this.followUps.settle(instanceId, cause) : before;
    const now = this.clock.now();
    return tasks.map((leased, index) =>
      attempts[index] === 'try-again'
        ? retryLater(leased, now)
        : { leased, dueAt: nextMail(instance, leased.task.personId, now)?.at },
    );
  }

  private async attempt(
    { task, failingSince }: Leased<MailTask>,
    { instance, roster }: Settled,
    teacher: OpenAccount,
  ): Promise<Attempt> {
    const { instanceId, personId } = task;
    const now = this.clock.now();
    const owed = nextMail(instance, personId, now);
    if (!owed || owed.at > now) return 'not-owed';

    const { details: student, linkGeneration } = personOf(roster, personId);
    const mailing = { personId, kind: owed.kind, sequence: owed.sequence, linkGeneration };
    const link = this.settings.studentLinks
      ? this.links.urlFor({ purpose: 'hand-in', instanceId, personId, generation: linkGeneration })
      : undefined;
    try {
      await this.mailer.send(homeworkMessage({ instanceId, instance, mailing, student, teacher, link, now }));
      return { mailing, result: { transport: this.mailer.transport } };
    } catch (err) {
      // Whatever went wrong with this message, the outcomes of the others must still be recorded.
      log.warn({ err, instanceId, personId }, 'A message was not accepted');
      if (!(err instanceof SendFailure)) return 'try-again';
      const hopeless = err.permanent || now - (failingSince ?? now) >= GIVE_UP_AFTER;
      return hopeless ? { mailing, result: { fault: err.fault, reply: err.reply } } : 'try-again';
    }
  }
}
