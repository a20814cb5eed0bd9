/** Whether a message went to a mail server or stayed in the local mailbox. */
export type Transport = 'smtp' | 'mailbox';

/** `discarded`: by the operator, after a restore. The installation that was backed up may have sent it. */
export const faults = ['recipient', 'server', 'unsubscribed', 'discarded'] as const;

export type Fault = (typeof faults)[number];

export interface MailFault {
  fault: Fault;
  reply: string;
}

export type MailResult = { transport: Transport } | MailFault;
