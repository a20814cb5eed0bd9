import { Settings } from '@chalkpost/config';
import {
  accountStream,
  addressOf,
  isReminder,
  nextMail,
  openedAccount,
  recipientOf,
  recordDelay,
  recordMail,
  sentContentOf,
  termsOf,
  type Instance,
  type Mailing,
  type MailResult,
  type OpenAccount,
} from '@chalkpost/domain';
import { Streams } from '@chalkpost/event-store';
import { FollowUps, type Settled } from '@chalkpost/follow-ups';
import {
  asksForWork,
  attachable,
  homeworkMessage,
  ReplyAddresses,
  StudentLinks,
  type Occasion,
} from '@chalkpost/mail';
import { batchedBy, Clock } from '@chalkpost/runtime';
import { Injectable } from '@nestjs/common';
import { DueWork } from '../due-work/due-work';
import { untried, type Leased, type MailTask, type Verdict } from '../due-work/task';
import { ReminderHold } from '../incoming/reminder-hold';
import { Attachments } from './attachments';
import { Post, type Draft } from './post';
import { Recorder } from './recorder';

type Facts = Settled & { teacher: OpenAccount };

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
    private readonly dueWork: DueWork,
    private readonly attachments: Attachments,
    private readonly links: StudentLinks,
    private readonly replyAddresses: ReplyAddresses,
    private readonly reminderHold: ReminderHold,
    private readonly settings: Settings,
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
    const { instance, roster, teacher } = await this.look(task);
    const now = this.clock.now();
    const owed = nextMail(instance, personId, now, reader);
    const person = roster.people.get(personId);
    const address = person && addressOf(person.details, reader);
    if (!person || !address) return { leased };
    // Subscribing again plans the task afresh.
    const silenced = person.unsubscribed[reader] && (owed?.automatic || reader === 'guardian');
    if (!owed || owed.at > now || silenced) {
      await this.planCopy(task, instance);
      // A failing reminder that waits for the morning keeps its count, so that it is given up in the end.
      return silenced || !owed ? { leased } : { ...untried(leased), dueAt: owed.at };
    }
    const heldUntil = isReminder(owed.kind) && !inboxIsRead && this.reminderHold.hold();
    if (heldUntil) return { leased, dueAt: heldUntil };

    const { details, linkGeneration, unsubscribed } = person;
    const name = { personId, reader, kind: owed.kind, sequence: owed.sequence };
    const content = sentContentOf(instance);
    const links = this.settings.studentLinks
      ? this.links.forReader(reader, { instanceId, personId, generation: linkGeneration })
      : undefined;
    const wanted = owed.kind === 'homework' ? attachable(content.attachments, links !== undefined) : [];
    const attachments = await this.attachments.load(task.cause.teacher, wanted);
    const occasion: Occasion = {
      id: { instanceId, ...name },
      content,
      recipient: recipientOf(instance, personId),
      timeZone: termsOf(instance).timeZone,
      studentName: details.fullName,
      address,
      teacher,
      links,
      replyAddress: this.replyAddresses.addressFor({ instanceId, personId, generation: linkGeneration }),
      attached: attachments.map(({ file }) => file),
      now,
    };
    const isCopied = reader === 'student' && addressOf(details, 'guardian') && !unsubscribed.guardian;
    const mailing: Mailing = {
      ...name,
      linkGeneration,
      asOf: instance.revision,
      ...(!links && asksForWork(occasion) && { asksForReply: true }),
      ...(isCopied && { copied: true }),
    };
    const record = (result: MailResult): Promise<number | undefined> =>
      this.record(task, mailing, address, result);
    if (unsubscribed[reader]) return { leased, dueAt: await record(WITHHELD) };
    return {
      message: { ...homeworkMessage(occasion), attachments },
      record,
      recordDelay: (fault) =>
        this.recorder.record({ task, decide: (latest) => recordDelay(latest, name, address, fault) }),
    };
  }

  private async lookTogether(tasks: [MailTask, ...MailTask[]]): Promise<Facts> {
    const [{ instanceId, cause }] = tasks;
    const teacher = openedAccount(await this.streams.read(accountStream, cause.teacher, cause.teacher));
    const personIds = tasks.map(({ personId }) => personId);
    return { ...(await this.followUps.settle(instanceId, cause, personIds)), teacher };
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
