import { accountStream, openedAccount } from '@chalkpost/accounts';
import { Streams } from '@chalkpost/event-store';
import {
  DISCARDED,
  JobQueue,
  Outbox,
  untried,
  type JobHandler,
  type JobResult,
  type LeasedJob,
  type OutgoingMail,
} from '@chalkpost/jobs';
import { Mailer, type MailResult } from '@chalkpost/mail';
import { addressOf, linkGenerationOf, type Person } from '@chalkpost/roster';
import { batchedBy, Clock } from '@chalkpost/runtime';
import { Injectable } from '@nestjs/common';
import { isInAudienceOf } from '../assigning/audience.rules';
import { InstanceAdvancer } from '../assigning/instance-advancer';
import type { Mailing, MailName } from '../instances/instance-events.rules';
import { recipientOf, type Instance } from '../instances/instance.rules';
import { ReminderHold } from '../reminders/reminder-hold';
import { Composer, type Facts } from './composer';
import { MailChoice } from './mail-choice';
import { mailJob, type MailJob } from './mail-job';
import { hasAnsweredQueuedMail, recordDelay, recordMail } from './mail-outcomes.rules';
import { isReminder, nextMail } from './mail.rules';
import { OutcomeRecorder } from './outcome-recorder';

const WITHHELD: MailResult = { fault: 'unsubscribed', reply: 'They have unsubscribed from your mail' };

/** Sends a student or a guardian the message that is due now. */
@Injectable()
export class StudentMail implements JobHandler<MailJob> {
  static readonly type = mailJob;

  private readonly readFacts = batchedBy(
    (job: MailJob) => job.instanceId,
    (jobs) => this.readFactsTogether(jobs),
  );

  constructor(
    private readonly streams: Streams,
    private readonly advancer: InstanceAdvancer,
    private readonly recorder: OutcomeRecorder,
    private readonly outbox: Outbox,
    private readonly mailer: Mailer,
    private readonly jobQueue: JobQueue,
    private readonly choice: MailChoice,
    private readonly composer: Composer,
    private readonly reminderHold: ReminderHold,
    private readonly clock: Clock,
  ) {}

  run(leased: LeasedJob<MailJob>): Promise<JobResult> {
    return this.outbox.send(leased, () => this.write(leased));
  }

  private async write(leased: LeasedJob<MailJob>): Promise<OutgoingMail | JobResult> {
    const { job } = leased;
    const { instanceId, personId, reader } = job;
    // Checked before the instance is read, so that its state includes every reply that had been read by then.
    const inboxIsRead = await this.reminderHold.isInboxRead();
    const facts = await this.readFacts(job);
    const { instance, roster } = facts;
    const now = this.clock.now();
    const { owed, held } = await this.choice.next(job, instance, now);
    const person = roster.people.get(personId);
    const address = person && addressOf(person.details, reader);
    if (!person || !address) return { leased };
    if (reader === 'student' && leased.unconfirmed && hasAnsweredQueuedMail(instance, personId)) {
      const name = {
        personId,
        reader,
        kind: 'homework',
        sequence: recipientOf(instance, personId).mailings,
      } as const;
      const arrived = { transport: this.mailer.transport };
      return { leased, dueAt: await this.record(job, mailingOf(name, person, instance), address, arrived) };
    }
    // Subscribing again plans the job afresh. Past work that is kept only for the gradebook is not chased.
    const silenced =
      (person.unsubscribed[reader] && (owed?.automatic || reader === 'guardian')) ||
      (owed?.automatic && !isInAudienceOf(instance, roster)(personId));
    if (!owed || owed.at > now || silenced) {
      await this.planCopy(job, instance);
      // A failing reminder that waits for the morning keeps its failure count, so that it is eventually given
      // up.
      return silenced || !owed ? { leased } : { ...untried(leased), dueAt: owed.at };
    }
    // A copy that is already due to the guardian must be planned now, so that it is counted among the held
    // mail.
    if (held) await this.planCopy(job, instance);
    const heldUntil = isReminder(owed.kind) && !inboxIsRead && this.reminderHold.hold();
    if (heldUntil) return { leased, dueAt: heldUntil };

    const name = { personId, reader, kind: owed.kind, sequence: owed.sequence };
    const { message, asksForReply } = await this.composer.compose(
      { instanceId, ...name },
      address,
      facts,
      now,
    );
    const mailing: Mailing = { ...mailingOf(name, person, instance), ...(asksForReply && { asksForReply }) };
    const record = (result: MailResult): Promise<number | undefined> =>
      // The installation that was backed up may also have sent the guardian's copy.
      this.record(job, result === DISCARDED ? { ...mailing, copied: undefined } : mailing, address, result);
    if (person.unsubscribed[reader]) return { leased, dueAt: await record(WITHHELD) };
    return {
      message,
      held,
      record,
      recordDelay: (fault) =>
        this.recorder.record({ job, decide: (latest) => recordDelay(latest, name, address, fault) }),
    };
  }

  private async readFactsTogether(jobs: [MailJob, ...MailJob[]]): Promise<Facts> {
    const [{ instanceId, cause }] = jobs;
    const personIds = jobs.map(({ personId }) => personId);
    const [account, settled] = await Promise.all([
      this.streams.read(accountStream, cause.teacher, cause.teacher),
      this.advancer.settleFor(personIds, instanceId, cause),
    ]);
    return { ...settled, teacherId: cause.teacher, teacher: openedAccount(account) };
  }

  /** Returns when the next message is due. */
  private async record(
    job: MailJob,
    mailing: Mailing,
    address: string,
    result: MailResult,
  ): Promise<number | undefined> {
    const instance = await this.recorder.record({
      job,
      decide: (latest) => recordMail(latest, mailing, address, result),
    });
    await this.planCopy(job, instance);
    return nextMail(instance, job.personId, this.clock.now(), job.reader)?.at;
  }

  /**
   * A guardian's copy has its own job, so that neither address can delay the other. The student's job is
   * still queued during this call, so a crash cannot lose the copy.
   */
  private async planCopy(job: MailJob, instance: Instance): Promise<void> {
    if (job.reader === 'student' && nextMail(instance, job.personId, this.clock.now(), 'guardian'))
      await this.jobQueue.add([mailJob.at(this.clock.now(), { ...job, reader: 'guardian' })]);
  }
}

function mailingOf(name: MailName, person: Person, { revision }: Instance): Mailing {
  const { details, unsubscribed } = person;
  const isCopied = name.reader === 'student' && addressOf(details, 'guardian') && !unsubscribed.guardian;
  return {
    ...name,
    linkGeneration: linkGenerationOf(person, name.reader),
    asOf: revision,
    ...(isCopied && { copied: true }),
  };
}
