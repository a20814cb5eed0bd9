import { outcomeOf, teacherMessage } from '@chalkpost/accounts';
import { Settings } from '@chalkpost/config';
import {
  Outbox,
  RestoreHold,
  type JobHandler,
  type JobResult,
  type LeasedJob,
  type OutgoingMail,
} from '@chalkpost/jobs';
import { Injectable } from '@nestjs/common';
import { Bundler } from './bundler';
import { handInLetter } from './hand-in-letter';
import { handInJobs, idsOf } from './teacher-jobs';

/** Tells a teacher by mail who has handed in. */
@Injectable()
export class HandInMail implements JobHandler {
  static readonly type = handInJobs.mail;

  constructor(
    private readonly outbox: Outbox,
    private readonly bundler: Bundler,
    private readonly hold: RestoreHold,
    private readonly settings: Settings,
  ) {}

  run(leased: LeasedJob): Promise<JobResult> {
    return this.outbox.send(leased, () => this.write(leased));
  }

  private async write(leased: LeasedJob): Promise<OutgoingMail | JobResult> {
    const bundle = await this.bundler.next(leased, 'mail');
    if ('leased' in bundle) return bundle;
    const id = `${leased.job.cause.teacher}.${bundle.name.sequence}.hand-ins`;
    const { publicUrl } = this.settings;
    return {
      message: teacherMessage(
        { id, about: idsOf(leased, bundle.handIns) },
        bundle.account,
        handInLetter(bundle.handIns, publicUrl),
        publicUrl,
      ),
      held: this.hold.covers(bundle.fellDueAt) ? 'teacher' : undefined,
      record: (result) => this.bundler.close(leased, bundle, outcomeOf(result)),
    };
  }
}
