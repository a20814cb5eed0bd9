import { randomUUID } from 'node:crypto';
import { accountOf, BUNDLE_FOR, channels, nextReportTime, type OpenAccount } from '@chalkpost/accounts';
import { Database } from '@chalkpost/database';
import { causedBy, rootCause, Streams, type Logged } from '@chalkpost/event-store';
import type { PlannedJob, Planner } from '@chalkpost/jobs';
import type { Fact } from '@chalkpost/rules';
import { Clock, groupBy } from '@chalkpost/runtime';
import { Injectable } from '@nestjs/common';
import { findStillOwed } from '../instances/instance-lookups';
import { handInJobs, weeklyReportJob } from './teacher-jobs';

@Injectable()
export class HandInNotificationPlanner implements Planner {
  // The first hand-in gives the earliest time.
  readonly needsOnlyFirst = true;

  constructor(private readonly streams: Streams) {}

  plan(events: Logged<Fact>[]): Promise<PlannedJob[]> {
    return planWithAccounts(this.streams, events, (event, { wantedSince }) =>
      channels
        .filter((channel) => wantedSince[channel])
        .map((channel) =>
          handInJobs[channel].at(Date.parse(event.occurredAt) + BUNDLE_FOR[channel], {
            cause: causedBy(event),
          }),
        ),
    );
  }
}

@Injectable()
export class WeeklyReportPlanner implements Planner {
  readonly needsOnlyFirst = true;

  constructor(
    private readonly streams: Streams,
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  plan(events: Logged<Fact>[]): Promise<PlannedJob[]> {
    return planWithAccounts(this.streams, events, (event, account) => {
      if (!account.wantedSince.report) return [];
      const at = Date.parse(event.occurredAt);
      // In a new time zone, Monday morning may have come already.
      const dueAt = event.type === 'ProfileUpdated' ? at : nextReportTime(account, at);
      return [weeklyReportJob.at(dueAt, { cause: causedBy(event) })];
    });
  }

  async replan(): Promise<PlannedJob[]> {
    const [now, start] = [this.clock.now(), randomUUID()];
    const teachers = new Set((await findStillOwed(this.database.sql, now)).map(({ teacher }) => teacher));
    return [...teachers].map((teacher) => weeklyReportJob.at(now, { cause: rootCause(teacher, start) }));
  }
}

/** Reads each teacher's account once. */
async function planWithAccounts(
  streams: Streams,
  events: Logged<Fact>[],
  jobsFor: (event: Logged<Fact>, account: OpenAccount) => PlannedJob[],
): Promise<PlannedJob[]> {
  const planned: PlannedJob[] = [];
  for (const [teacher, own] of groupBy(events, (event) => event.teacher)) {
    const account = await accountOf(streams, teacher);
    planned.push(...own.flatMap((event) => jobsFor(event, account)));
  }
  return planned;
}
