import type { EventRef } from '@chalkpost/event-bus';
import { causedBy, type Logged, type Position } from '@chalkpost/event-store';
import { Progress } from '@chalkpost/projections';
import type { Fact } from '@chalkpost/rules';
import { Clock } from '@chalkpost/runtime';
import { Injectable } from '@nestjs/common';
import { EventLoader } from '../planning/event-loader';
import type { Job, JobResult, LeasedJob, PlannedJob } from '../queue/job';
import { JobType, type JobHandler } from '../queue/job-type';
import { FollowUps } from './follow-up';

const WAIT_FOR_PROJECTOR = 500;

interface FollowUpJob extends Job, EventRef {
  position: Position;
}

/** All follow-ups: those that requests run, and those that only a notifier runs. */
export class NotifierFollowUps extends FollowUps {}

/** Plans and runs one job for each event that has follow-ups. */
@Injectable()
export class FollowUpJobs implements JobHandler<FollowUpJob> {
  static readonly type = new JobType<FollowUpJob>('follow-up', {
    id: ({ stream, revision }) => `${stream} ${revision}`,
  });

  constructor(
    private readonly followUps: NotifierFollowUps,
    private readonly loader: EventLoader,
    private readonly progress: Progress,
    private readonly clock: Clock,
  ) {}

  areNeededBy(type: string): boolean {
    return this.followUps.of(type).length > 0;
  }

  jobFor(event: Logged<Fact>): PlannedJob {
    const { stream, revision, type, position, occurredAt } = event;
    const delay = Math.max(...this.followUps.of(type).map((followUp) => followUp.delay ?? 0));
    const dueAt = delay > 0 ? Date.parse(occurredAt) + delay : this.clock.now();
    return FollowUpJobs.type.at(dueAt, { stream, revision, type, position, cause: causedBy(event) });
  }

  async run(leased: LeasedJob<FollowUpJob>): Promise<JobResult> {
    const { job } = leased;
    const event = await this.loader.eventAt(job);
    if (!event) return { leased };

    // The job is deferred instead of waiting, so that mail does not queue behind a lagging projector.
    const needsReadTables = this.followUps.of(job.type).some((followUp) => followUp.needsReadTables);
    if (needsReadTables && !(await this.progress.reaches(job.position, this.clock.now())))
      return { leased, dueAt: this.clock.now() + WAIT_FOR_PROJECTOR };
    return { leased, dueAt: (await this.followUps.run([event])).againAt };
  }
}
