import { Streams } from '@chalkpost/event-store';
import { instanceStream, StepTimes, type Instance, type MailJob } from '@chalkpost/homework';
import { Injectable } from '@nestjs/common';
import { runStream } from './run.rules';
import { stepFellDue } from './step-fell-due.rules';
import { stepInstanceId } from './step-instance-id';
import { stepBefore } from './advance-run.rules';

@Injectable()
export class RunStepTimes implements StepTimes {
  constructor(private readonly streams: Streams) {}

  async dueAt({ instanceId, personId, cause }: MailJob, { terms }: Instance): Promise<number | undefined> {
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
