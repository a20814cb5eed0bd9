import type { Cause } from '@chalkpost/event-store';

/** A job says only where to look, and holds only ids. Its handler decides afresh, by the rules, what to do there. */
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
  /** An earlier try was cut off, so its message may have arrived. */
  unconfirmed: boolean;
}

/** What becomes of a job that has been worked on. With no `dueAt` it is finished. */
export interface JobResult {
  leased: LeasedJob;
  dueAt?: number;
  failures?: number;
  failingSince?: number | null;
  /** Until then nobody takes it, though it stays due. */
  restUntil?: number;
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

/** Gives a job back just as it was taken. */
export function untried(leased: LeasedJob): JobResult {
  const { dueAt, failures, failingSince, unconfirmed } = leased;
  return { leased, dueAt, failures, failingSince, unconfirmed };
}
