import type { Logged } from '@chalkpost/event-store';
import {
  JobType,
  type JobHandler,
  type JobResult,
  type LeasedJob,
  type PlannedJob,
  type Planner,
} from '@chalkpost/jobs';
import type { Fact } from '@chalkpost/rules';
import { Clock } from '@chalkpost/runtime';
import { Injectable } from '@nestjs/common';
import { isHeldUnsent } from '../holds/hold.rules';
import { forEachInstance, onePerInstance, type InstanceJob } from '../instances/instance-job';
import { termsOf } from '../instances/instance.rules';
import { InstanceAdvancer } from './instance-advancer';

/** Sends a scheduled instance when its time has come, and appends any other events that are due on it. */
@Injectable()
export class Advance implements Planner, JobHandler<InstanceJob> {
  static readonly type = new JobType<InstanceJob>('advance', onePerInstance);

  constructor(
    private readonly advancer: InstanceAdvancer,
    private readonly clock: Clock,
  ) {}

  plan(events: Logged<Fact>[]): PlannedJob[] {
    return forEachInstance(Advance.type, events, this.clock.now());
  }

  async run(leased: LeasedJob<InstanceJob>): Promise<JobResult> {
    const { instance } = await this.advancer.settle(leased.job.instanceId, leased.job.cause);
    const { scheduledSendDate } = termsOf(instance);
    const isWaiting = !instance.fixed && !instance.canceled && !isHeldUnsent(instance) && scheduledSendDate;
    return { leased, dueAt: isWaiting ? Date.parse(scheduledSendDate) : undefined };
  }
}
