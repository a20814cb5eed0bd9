import type { MailFault, MailResult, Message } from '@chalkpost/mail';
import type { JobResult } from '../queue/job';

/** A message, and what to append about it. */
export interface OutgoingMail {
  message: Message;
  /** The kind of mail, if the hold after a restore covers it. Every writer must check `RestoreHold.covers`. */
  held: string | undefined;
  /**
   * Called once the message is accepted or has failed for good. Returns when the job should run again, if at
   * all.
   */
  record(result: MailResult): Promise<number | undefined>;
  /** Called when the message has failed several times and is still being retried. */
  recordDelay?(fault: MailFault): Promise<unknown>;
}

/** Composes the message that is due now. If there is none, it returns the job's result. */
export type WriteMail = () => Promise<OutgoingMail | JobResult>;
