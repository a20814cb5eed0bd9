import type { Channel } from '@chalkpost/accounts';
import { JobType, type Job, type LeasedJob } from '@chalkpost/jobs';

// A teacher has at most one job of each of these kinds. The job works out its content when it runs.
const id = ({ cause }: Job): string => cause.teacher;

export const handInJobs: Record<Channel, JobType> = {
  mail: new JobType('hand-in-mail', { id, sendsMail: true }),
  // A push service that stalls must not hold up mail.
  push: new JobType('hand-in-push', { id, hasOwnLimit: true }),
};

export const weeklyReportJob = new JobType('weekly-report', { id, sendsMail: true });

/** The ids that a message's `about` lists. */
export function idsOf({ job }: LeasedJob, named: { personId: string }[]): string[] {
  return [job.cause.teacher, ...new Set(named.map(({ personId }) => personId))];
}
