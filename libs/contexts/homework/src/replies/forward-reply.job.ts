import { buffer } from 'node:stream/consumers';
import { accountOf } from '@chalkpost/accounts';
import { Settings } from '@chalkpost/config';
import { causedBy, parseStreamName, Streams, systemOrigin, type Logged } from '@chalkpost/event-store';
import { FileStore, type StoredFile } from '@chalkpost/files';
import {
  JobType,
  Outbox,
  recordThroughOutages,
  RestoreHold,
  type Job,
  type JobHandler,
  type JobResult,
  type LeasedJob,
  type OutgoingMail,
  type PlannedJob,
  type Planner,
} from '@chalkpost/jobs';
import { rosterOf } from '@chalkpost/roster';
import { Clock } from '@chalkpost/runtime';
import { Injectable } from '@nestjs/common';
import type { InstanceEvent } from '../instances/instance-events.rules';
import { instanceStream } from '../instances/instance.rules';
import type { Loaded } from '../mail/attachments';
import { attachable } from '../mail/messages/attaching';
import { mergedRecipientId } from '../merging/merge-recipients.rules';
import { forwardMessage } from './forward-message';
import { recordForwarding, replyOf } from './replies.rules';

interface ForwardJob extends Job {
  instanceId: string;
  personId: string;
  replyId: string;
}

type ReplyReceived = Extract<InstanceEvent, { type: 'ReplyReceived' }>;

/** Passes a reply on to the teacher, whether or not it handed anything in. */
@Injectable()
export class ForwardReply implements Planner<ReplyReceived>, JobHandler<ForwardJob> {
  static readonly type = new JobType<ForwardJob>('forward', {
    id: ({ replyId }) => replyId,
    subject: 'instanceId',
    sendsMail: true,
  });

  constructor(
    private readonly streams: Streams,
    private readonly files: FileStore,
    private readonly outbox: Outbox,
    private readonly hold: RestoreHold,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  plan(events: Logged<ReplyReceived>[]): PlannedJob[] {
    return events.map((event) => {
      const { personId, replyId } = event.data;
      const instanceId = parseStreamName(event.stream).id;
      return ForwardReply.type.at(this.clock.now(), {
        instanceId,
        personId,
        replyId,
        cause: causedBy(event),
      });
    });
  }

  run(leased: LeasedJob<ForwardJob>): Promise<JobResult> {
    return this.outbox.send(leased, () => this.write(leased));
  }

  private async write(leased: LeasedJob<ForwardJob>): Promise<OutgoingMail | JobResult> {
    const { job } = leased;
    const { instanceId, replyId, cause } = job;
    const { teacher } = cause;
    const instance = await this.streams.read(instanceStream, instanceId, teacher);
    const personId = mergedRecipientId(instance.recipients, job.personId);
    const { content, forwarded, receivedAt, failedDmarc } = replyOf(instance, personId, replyId);
    if (forwarded || !content) return { leased };

    const message = forwardMessage({
      instance,
      personId,
      reply: { ...content, id: replyId, receivedAt, failedDmarc },
      student: (await rosterOf(this.streams, teacher)).people.get(personId)?.details,
      teacher: await accountOf(this.streams, teacher),
      attached: await this.load(job, attachable(content.files, true)),
      publicUrl: this.settings.publicUrl,
    });
    const record: OutgoingMail['record'] = async (result) => {
      await recordThroughOutages(this.clock, () =>
        this.streams.execute(instanceStream, instanceId, systemOrigin(cause), (latest) =>
          recordForwarding(
            latest,
            mergedRecipientId(latest.recipients, personId),
            replyId,
            'transport' in result,
          ),
        ),
      );
      return undefined;
    };
    return {
      message: { ...message, about: [teacher, personId] },
      held: this.hold.covers(receivedAt) ? 'forward' : undefined,
      record,
    };
  }

  private async load({ cause, personId }: ForwardJob, files: StoredFile[]): Promise<Loaded[]> {
    const loaded: Loaded[] = [];
    for (const file of files) {
      const content = await this.files.open({
        teacher: cause.teacher,
        personId: file.personId ?? personId,
        id: file.id,
      });
      if (content) loaded.push({ ...file, file, content: await buffer(content) });
    }
    return loaded;
  }
}
