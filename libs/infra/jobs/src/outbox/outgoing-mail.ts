import type { MailFault, MailResult, Message } from '@chalkpost/mail';
import type { JobResult } from '../queue/job';

/** A message, and what to append about it. */
export interface OutgoingMail {
  message: Message;
  /** What it is, if the hold after a restore covers it. Every writer must ask. */
  held: string | undefined;
  /** It was accepted, or never will be. Answers with when the job is to be looked at again, if at all. */
  record(result: MailResult): Promise<number | undefined>;
  /** It keeps failing, and is still being tried. */
  recordDelay?(fault: MailFault): Promise<unknown>;
}

/** Asks the rules. If nothing is to be sent now, it says what becomes of the job. */
export type WriteMail = () => Promise<OutgoingMail | JobResult>;
