import type { Cause } from '@chalkpost/event-store';

/** A job holds only the ids of what to check. Its handler reads the current state and decides what to do. */
export interface Job {
  kind: string;
  cause: Cause;
}

export interface PlannedJob {
  key: string;
  job: Job;
  dueAt: number;
}

export interface LeasedJob<Kind extends Job = Job> {
  key: string;
  job: Kind;
  /** How often the job had been planned when it was taken. */
  plannings: number;
  dueAt: number;
  failures: number;
  failingSince: number | null;
  /** An earlier attempt was interrupted, so its message may have arrived. */
  unconfirmed: boolean;
}

/** The result of running a job. Without `dueAt`, the job is finished. */
export interface JobResult {
  leased: LeasedJob;
  dueAt?: number;
  failures?: number;
  failingSince?: number | null;
  /** No worker takes the job before this time, though its due time stays unchanged. */
  deferUntil?: number;
  /** What kind of mail waits for the operator after a restore. */
  held?: string;
  unconfirmed?: boolean;
}

const FIRST_RETRY = 1_000;
const LONGEST_RETRY = 30 * 60_000;

export function retryLater(leased: LeasedJob, now: number): JobResult {
  const wait = Math.min(FIRST_RETRY * 2 ** leased.failures, LONGEST_RETRY);
  return {
    leased,
    dueAt: now + wait,
    failures: leased.failures + 1,
    failingSince: leased.failingSince ?? now,
    unconfirmed: leased.unconfirmed,
  };
}

/** The result that returns a job to the queue unchanged. */
export function untried(leased: LeasedJob): JobResult {
  const { dueAt, failures, failingSince, unconfirmed } = leased;
  return { leased, dueAt, failures, failingSince, unconfirmed };
}
