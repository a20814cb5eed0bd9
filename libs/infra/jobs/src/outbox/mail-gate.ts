import type { JobResult, LeasedJob } from '../queue/job';
import type { OutgoingMail } from './outgoing-mail';

/** Decides whether an account may send mail now. The accounts context implements this. */
export abstract class MailGate {
  /** Asked before a message is written, so that thousands that must wait cost little. */
  abstract holdIfClosed(leased: LeasedJob): Promise<JobResult | undefined>;

  /** Asked again after a wait for the sending rate. */
  abstract holdIfSuspended(leased: LeasedJob): Promise<JobResult | undefined>;

  /** Counts a message that is about to be sent. It may return another message to send instead, or put the job off. */
  abstract count(leased: LeasedJob): Promise<'counted' | OutgoingMail | JobResult>;

  /** For a message that was counted and was not sent. */
  abstract refund(leased: LeasedJob): Promise<void>;
}
