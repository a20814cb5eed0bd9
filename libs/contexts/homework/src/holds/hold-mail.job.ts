import { NotificationStore, outcomeOf, section, teacherMessage } from '@chalkpost/accounts';
import { Settings } from '@chalkpost/config';
import { formatZonedTime } from '@chalkpost/contract';
import { Streams, systemOrigin, type Logged } from '@chalkpost/event-store';
import {
  JobType,
  Outbox,
  recordThroughOutages,
  RestoreHold,
  type JobHandler,
  type JobResult,
  type LeasedJob,
  type OutgoingMail,
  type PlannedJob,
  type Planner,
} from '@chalkpost/jobs';
import type { Letter } from '@chalkpost/mail';
import type { Fact } from '@chalkpost/rules';
import { Clock } from '@chalkpost/runtime';
import { Injectable } from '@nestjs/common';
import { assignmentStream } from '../assignments/assignment.rules';
import type { InstanceEvent } from '../instances/instance-events.rules';
import { forEachInstance, onePerInstance, type InstanceJob } from '../instances/instance-job';
import { instanceStream, termsOf } from '../instances/instance.rules';
import { holdToAnnounce } from './hold.rules';

/**
 * Tells a teacher that an instance was held past its due date and needs their decision. No preference turns
 * this off.
 */
@Injectable()
export class HoldMail implements Planner, JobHandler<InstanceJob> {
  static readonly type = new JobType<InstanceJob>('hold-mail', { ...onePerInstance, sendsMail: true });

  constructor(
    private readonly outbox: Outbox,
    private readonly streams: Streams,
    private readonly records: NotificationStore,
    private readonly clock: Clock,
    private readonly restoreHold: RestoreHold,
    private readonly settings: Settings,
  ) {}

  plan(events: Logged<Fact>[]): PlannedJob[] {
    return forEachInstance(HoldMail.type, events, this.clock.now());
  }

  run(leased: LeasedJob<InstanceJob>): Promise<JobResult> {
    return this.outbox.send(leased, () => this.write(leased));
  }

  private async write(leased: LeasedJob<InstanceJob>): Promise<OutgoingMail | JobResult> {
    const { instanceId, cause } = leased.job;
    const instance = await this.streams.read(instanceStream, instanceId, cause.teacher);
    const hold = holdToAnnounce(instance);
    if (!hold) return { leased };
    const { assignmentId } = termsOf(instance);
    const { content } =
      instance.fixed ?? (await this.streams.read(assignmentStream, assignmentId, cause.teacher));
    const account = await this.records.account(cause);
    const { publicUrl } = this.settings;
    const letter = holdLetter(
      `${content?.title ?? 'Deleted homework'}, due ${formatZonedTime(Date.parse(hold.dueDate), account.profile.timeZone)}`,
      `${publicUrl}/homework/assignment/${assignmentId}?sending=${instanceId}`,
    );
    const name = { id: `${instanceId}.${hold.revision}.held`, about: [cause.teacher] };
    return {
      held: this.restoreHold.covers(hold.at) ? 'teacher' : undefined,
      message: teacherMessage(name, account, letter, publicUrl),
      record: async (result) => {
        const announced: InstanceEvent = {
          type: 'HoldAnnounced',
          data: { asOf: hold.revision, outcome: outcomeOf(result) },
        };
        await recordThroughOutages(this.clock, () =>
          this.streams.execute(instanceStream, instanceId, systemOrigin(cause), () => [announced]),
        );
        return undefined;
      },
    };
  }
}

function holdLetter(line: string, url: string): Omit<Letter, 'greeting'> {
  return {
    subject: 'Homework was not sent, and waits for you',
    lead: 'Its due date came before Chalkpost could mail it to everyone. The rest is held, so that nobody is overdue on arrival.',
    closing: 'Give it a new due date and send it, or cancel it.',
    action: { label: 'Open the homework', url },
    sections: [section('Held', [line], 1)],
  };
}
