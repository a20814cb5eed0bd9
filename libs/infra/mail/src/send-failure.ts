import type { MailProblem } from './mail-problem';

export class SendFailure extends Error {
  constructor(
    /** May hold the recipient's address, so it goes in events and never in logs. */
    readonly reply: string,
    readonly fault: 'recipient' | 'server',
    readonly permanent: boolean,
    summary: string,
    /** Set if the cause is not specific to this message, and would stop any other too. */
    readonly problem?: MailProblem,
  ) {
    super(summary);
  }
}

/** No OAuth token could be had, so the mail server was not asked. */
export class NoToken extends SendFailure {
  constructor(reason: string, problem: MailProblem) {
    super(reason, 'server', false, reason, problem);
  }
}

/** The connection ended while the message was being handed over, so it may have arrived. */
export class Unconfirmed extends SendFailure {
  constructor(reply: string, summary: string) {
    super(reply, 'server', false, summary);
  }
}
