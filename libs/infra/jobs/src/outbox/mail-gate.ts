import type { JobResult, LeasedJob } from '../queue/job';
import type { OutgoingMail } from './outgoing-mail';

/** Decides whether an account may send mail now. The accounts context implements this. */
export abstract class MailGate {
  /** Called before a message is composed, so that deferring thousands of jobs is cheap. */
  abstract holdIfClosed(leased: LeasedJob): Promise<JobResult | undefined>;

  /** Called again after waiting for the rate limit. */
  abstract holdIfSuspended(leased: LeasedJob): Promise<JobResult | undefined>;

  /** Counts a message that is about to be sent. It may return another message to send instead, or defer the job. */
  abstract count(leased: LeasedJob): Promise<'counted' | OutgoingMail | JobResult>;

  /** For a message that was counted and was not sent. */
  abstract refund(leased: LeasedJob): Promise<void>;
}
