import { Settings } from '@chalkpost/config';
import {
  assignmentStream,
  describeTime,
  holdToAnnounce,
  instanceStream,
  termsOf,
  type InstanceEvent,
} from '@chalkpost/domain';
import { Streams, systemOrigin } from '@chalkpost/event-store';
import type { Letter } from '@chalkpost/mail';
import { Injectable } from '@nestjs/common';
import type { InstanceTask, Leased, Verdict } from '../due-work/task';
import { Post, type Draft } from '../mail/post';
import { Recorder } from '../mail/recorder';
import { RestoreHold } from '../mail/restore-hold';
import { outcomeOf, teacherMessage } from './teacher-message';
import { TeacherRecords } from './teacher-records';
import { section } from './wording/lists';

/** Tells a teacher of a sending that was held past its due date, and waits for them. No preference turns this off. */
@Injectable()
export class HoldMail {
  constructor(
    private readonly post: Post,
    private readonly streams: Streams,
    private readonly records: TeacherRecords,
    private readonly recorder: Recorder,
    private readonly restoreHold: RestoreHold,
    private readonly settings: Settings,
  ) {}

  send(leased: Leased<InstanceTask>): Promise<Verdict> {
    return this.post.send(leased, () => this.write(leased));
  }

  private async write(leased: Leased<InstanceTask>): Promise<Draft | Verdict> {
    const { instanceId, cause } = leased.task;
    const instance = await this.streams.read(instanceStream, instanceId, cause.teacher);
    const hold = holdToAnnounce(instance);
    if (!hold) return { leased };
    const { assignmentId } = termsOf(instance);
    const { content } =
      instance.fixed ?? (await this.streams.read(assignmentStream, assignmentId, cause.teacher));
    const account = await this.records.account(cause);
    const { publicUrl } = this.settings;
    const letter = holdLetter(
      `${content?.title ?? 'Deleted homework'}, due ${describeTime(Date.parse(hold.dueDate), account.profile.timeZone)}`,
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
        await this.recorder.throughOutages(() =>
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
