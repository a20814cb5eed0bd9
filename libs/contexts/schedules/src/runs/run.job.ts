import { Entitlements, type Limit } from '@chalkpost/accounts';
import { isToCome } from '@chalkpost/contract';
import { Streams, systemOrigin, type Origin } from '@chalkpost/event-store';
import { assignmentStream, audienceOf, instanceStream, UsageMeter } from '@chalkpost/homework';
import { JobType, type JobHandler, type JobResult, type LeasedJob } from '@chalkpost/jobs';
import { rosterOf, type Roster } from '@chalkpost/roster';
import { monthKey, PlanLimit } from '@chalkpost/rules';
import { Injectable } from '@nestjs/common';
import type { RunEvent } from './run-events.rules';
import type { RunJob } from './run-job';
import { runStream, type Run, type RunStep } from './run.rules';
import { stepInstanceId } from './step-instance-id';
import {
  nextSendTime,
  refuseStep,
  addStepRecipients,
  stepBefore,
  readySteps,
  advanceStep,
  type StepRecipients,
} from './advance-run.rules';

/**
 * Sends the steps of homework plans and repeats. A step reserves its share of the monthly limits, becomes an
 * instance, and is then recorded in its run. The instance's id derives from the run and the step, so a crash in
 * between sends nothing twice.
 */
@Injectable()
export class RunSteps implements JobHandler<RunJob> {
  static readonly type = new JobType<RunJob>('run', { id: ({ runId }) => runId });

  constructor(
    private readonly streams: Streams,
    private readonly entitlements: Entitlements,
    private readonly usage: UsageMeter,
  ) {}

  async run(leased: LeasedJob<RunJob>): Promise<JobResult> {
    const { runId, cause } = leased.job;
    for (;;) {
      const origin = systemOrigin(cause);
      let dueAt: number | undefined;
      const { events } = await this.streams.executeAtHead(runStream, runId, origin, async (run, now) => {
        dueAt = nextSendTime(run, now);
        for (const step of readySteps(run, now)) {
          const recorded = await this.take(runId, run, step, origin, now);
          if (recorded.length > 0) return recorded;
        }
        return [];
      });
      if (events.length === 0) return { leased, dueAt };
    }
  }

  private async take(
    runId: string,
    run: Run,
    step: RunStep,
    origin: Origin,
    now: number,
  ): Promise<RunEvent[]> {
    const { streams } = this;
    const { workspace: teacher } = origin;
    const instanceId = stepInstanceId(runId, step.number);
    const sent: RunEvent[] = isToCome(step)
      ? [{ type: 'StepSent', data: { step: step.number, instanceId } }]
      : [];
    const instance = await streams.read(instanceStream, instanceId, teacher);
    if (instance.terms && sent.length > 0) return sent;

    const beforeId = step.sendDate ? undefined : stepBefore(run, step)?.instanceId;
    const [roster, assignment, before] = await Promise.all([
      rosterOf(streams, teacher),
      streams.read(assignmentStream, step.assignmentId, teacher),
      beforeId ? streams.read(instanceStream, beforeId, teacher) : undefined,
    ]);
    const recipients = advanceStep(run, step, { runId, roster, assignment, instance, before, now });
    if (Array.isArray(recipients)) return recipients;

    const limit = instance.terms
      ? undefined
      : await this.reserve(instanceId, recipients, roster, origin, now);
    if (limit) return refuseStep(run, step, limit);
    await streams.execute(instanceStream, instanceId, origin, (latest) =>
      addStepRecipients(latest, recipients, roster),
    );
    return sent;
  }

  /** Returns the limit that the step would exceed, if any. It reserves for everyone who will get the step in the end. */
  private async reserve(
    instanceId: string,
    { terms }: StepRecipients,
    roster: Roster,
    origin: Origin,
    now: number,
  ): Promise<Limit | undefined> {
    const claim = { terms, messages: audienceOf(terms, roster).length, asOf: 1 };
    const plan = await this.entitlements.planOf(origin.workspace);
    try {
      await this.usage.reserve(origin, { instanceId, month: monthKey(now), claim, plan, roster });
      return undefined;
    } catch (error) {
      if (error instanceof PlanLimit) return error.details.limit as Limit;
      throw error;
    }
  }
}
