import {
  instanceStream,
  isReminder,
  mailDueSince,
  nextMail,
  runStream,
  stepBefore,
  stepFellDue,
  type Instance,
  type OwedMail,
} from '@chalkpost/domain';
import { stepInstanceId, Streams } from '@chalkpost/event-store';
import { Injectable } from '@nestjs/common';
import type { HeldKind, MailTask } from '../due-work/task';
import { RestoreHold } from './restore-hold';

export interface Choice {
  owed?: OwedMail;
  /** Set if the hold after a restore covers it. */
  held?: HeldKind;
}

/** Which message a student or a guardian gets next. One that is held does not keep a later one waiting. */
@Injectable()
export class MailChoice {
  constructor(
    private readonly streams: Streams,
    private readonly hold: RestoreHold,
  ) {}

  async next(task: MailTask, instance: Instance, now: number): Promise<Choice> {
    const owed = nextMail(instance, task.personId, now, task.reader);
    const time = this.hold.until;
    if (!owed || owed.at > now || time === undefined) return { owed };
    const due = mailDueSince(instance, task, { time, now, stepDueAt: await this.stepDueAt(task, instance) });
    const free = due.find(({ early }) => !early);
    return free ? { owed: free.mail } : { owed, held: kindOf(task, owed) };
  }

  private async stepDueAt(
    { instanceId, personId, cause }: MailTask,
    { terms }: Instance,
  ): Promise<number | undefined> {
    const runId = terms?.runId;
    if (!runId) return undefined;
    const run = await this.streams.read(runStream, runId, cause.teacher);
    const step = run.steps.find(({ number }) => stepInstanceId(runId, number) === instanceId);
    if (!step) return undefined;
    const beforeId = step.sendDate ? undefined : stepBefore(run, step)?.instanceId;
    const before = beforeId ? await this.streams.read(instanceStream, beforeId, cause.teacher) : undefined;
    return stepFellDue(run, step, before?.recipients.get(personId));
  }
}

function kindOf({ reader }: MailTask, { kind }: OwedMail): HeldKind {
  if (reader === 'guardian') return 'copy';
  if (kind === 'homework') return kind;
  return isReminder(kind) ? 'reminder' : 'notice';
}
