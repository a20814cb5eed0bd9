import {
  accountStream,
  addressOf,
  hasAnsweredQueuedMail,
  isReminder,
  linkGenerationOf,
  nextMail,
  openedAccount,
  recipientOf,
  recordDelay,
  recordMail,
  type Instance,
  type Mailing,
  type MailName,
  type MailResult,
  type Person,
} from '@chalkpost/domain';
import { Streams } from '@chalkpost/event-store';
import { FollowUps } from '@chalkpost/follow-ups';
import { Mailer } from '@chalkpost/mail';
import { batchedBy, Clock } from '@chalkpost/runtime';
import { Injectable } from '@nestjs/common';
import { DueWork } from '../due-work/due-work';
import { untried, type Leased, type MailTask, type Verdict } from '../due-work/task';
import { ReminderHold } from '../incoming/reminder-hold';
import { Composer, type Facts } from './composer';
import { MailChoice } from './mail-choice';
import { Post, type Draft } from './post';
import { Recorder } from './recorder';
import { DISCARDED } from './restore-hold';

const WITHHELD: MailResult = { fault: 'unsubscribed', reply: 'They have unsubscribed from your mail' };

/** Sends a student or a guardian what the rules say is owed now. */
@Injectable()
export class Courier {
  private readonly look = batchedBy(
    (task: MailTask) => task.instanceId,
    (tasks) => this.lookTogether(tasks),
  );

  constructor(
    private readonly streams: Streams,
    private readonly followUps: FollowUps,
    private readonly recorder: Recorder,
    private readonly post: Post,
    private readonly mailer: Mailer,
    private readonly dueWork: DueWork,
    private readonly choice: MailChoice,
    private readonly composer: Composer,
    private readonly reminderHold: ReminderHold,
    private readonly clock: Clock,
  ) {}

  deliver(leased: Leased<MailTask>): Promise<Verdict> {
    return this.post.send(leased, () => this.write(leased));
  }

  private async write(leased: Leased<MailTask>): Promise<Draft | Verdict> {
    const { task } = leased;
    const { instanceId, personId, reader } = task;
    // Asked before the rules, which then know of every reply that had been read by now.
    const inboxIsRead = await this.reminderHold.isInboxRead();
    const facts = await this.look(task);
    const { instance, roster } = facts;
    const now = this.clock.now();
    const { owed, held } = await this.choice.next(task, instance, now);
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
      return { leased, dueAt: await this.record(task, mailingOf(name, person, instance), address, arrived) };
    }
    // Subscribing again plans the task afresh.
    const silenced = person.unsubscribed[reader] && (owed?.automatic || reader === 'guardian');
    if (!owed || owed.at > now || silenced) {
      await this.planCopy(task, instance);
      // A failing reminder that waits for the morning keeps its count, so that it is given up in the end.
      return silenced || !owed ? { leased } : { ...untried(leased), dueAt: owed.at };
    }
    // What was owed to the guardian before must not go uncounted while this waits.
    if (held) await this.planCopy(task, instance);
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
      // The guardian may have had their copy, too.
      this.record(task, result === DISCARDED ? { ...mailing, copied: undefined } : mailing, address, result);
    if (person.unsubscribed[reader]) return { leased, dueAt: await record(WITHHELD) };
    return {
      message,
      held,
      record,
      recordDelay: (fault) =>
        this.recorder.record({ task, decide: (latest) => recordDelay(latest, name, address, fault) }),
    };
  }

  private async lookTogether(tasks: [MailTask, ...MailTask[]]): Promise<Facts> {
    const [{ instanceId, cause }] = tasks;
    const personIds = tasks.map(({ personId }) => personId);
    const [account, settled] = await Promise.all([
      this.streams.read(accountStream, cause.teacher, cause.teacher),
      this.followUps.settleFor(personIds, instanceId, cause),
    ]);
    return { ...settled, teacherId: cause.teacher, teacher: openedAccount(account) };
  }

  /** Answers with when the next message is due. */
  private async record(
    task: MailTask,
    mailing: Mailing,
    address: string,
    result: MailResult,
  ): Promise<number | undefined> {
    const instance = await this.recorder.record({
      task,
      decide: (latest) => recordMail(latest, mailing, address, result),
    });
    await this.planCopy(task, instance);
    return nextMail(instance, task.personId, this.clock.now(), task.reader)?.at;
  }

  /** A copy has a task of its own, so that neither address can hold up the other. The student's task outlives this call. */
  private async planCopy(task: MailTask, instance: Instance): Promise<void> {
    if (task.reader === 'student' && nextMail(instance, task.personId, this.clock.now(), 'guardian'))
      await this.dueWork.startAfresh([{ ...task, reader: 'guardian' }]);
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
