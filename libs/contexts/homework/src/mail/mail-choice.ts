import { RestoreHold } from '@chalkpost/jobs';
import type { HeldKind } from '@chalkpost/kernel';
import { Injectable } from '@nestjs/common';
import type { Instance } from '../instances/instance.rules';
import { mailDueSince } from './fell-due.rules';
import type { MailJob } from './mail-job';
import { isReminder, nextMail, type OwedMail } from './mail.rules';
import { StepTimes } from './step-times';

export interface Choice {
  owed?: OwedMail;
  /** Set if the hold after a restore covers it. */
  held?: HeldKind;
}

/** Chooses the next message for a student or a guardian. A message that is held does not block a later one. */
@Injectable()
export class MailChoice {
  constructor(
    private readonly stepTimes: StepTimes,
    private readonly hold: RestoreHold,
  ) {}

  async next(job: MailJob, instance: Instance, now: number): Promise<Choice> {
    const owed = nextMail(instance, job.personId, now, job.reader);
    const time = this.hold.until;
    if (!owed || owed.at > now || time === undefined) return { owed };
    const due = mailDueSince(instance, job, {
      time,
      now,
      stepDueAt: await this.stepTimes.dueAt(job, instance),
    });
    const free = due.find(({ early }) => !early);
    return free ? { owed: free.mail } : { owed, held: kindOf(job, owed) };
  }
}

function kindOf({ reader }: MailJob, { kind }: OwedMail): HeldKind {
  if (reader === 'guardian') return 'copy';
  if (kind === 'homework') return kind;
  return isReminder(kind) ? 'reminder' : 'notice';
}
