import { causedBy, parseStreamName, type Logged } from '@chalkpost/event-store';
import { JobType, type Job, type PlannedJob } from '@chalkpost/jobs';
import type { Fact } from '@chalkpost/rules';

export interface InstanceJob extends Job {
  instanceId: string;
}

/** For `JobType`: there is one such job for each instance. */
export const onePerInstance = {
  id: ({ instanceId }: InstanceJob): string => instanceId,
  subject: 'instanceId',
};

/** For a planner that wants the job run at once for each event's instance. */
export function forEachInstance(
  type: JobType<InstanceJob>,
  events: Logged<Fact>[],
  now: number,
): PlannedJob[] {
  return events.map((event) =>
    type.at(now, { instanceId: parseStreamName(event.stream).id, cause: causedBy(event) }),
  );
}
