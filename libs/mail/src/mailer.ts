import type { Transport } from '@chalkpost/domain';
import type { SendMailOptions } from 'nodemailer';
import { toHtml } from './letter/letter-html';
import { toText, type Letter } from './letter/letter';

export interface Address {
  name: string;
  address: string;
}

export interface Message {
  /** The part of the Message-ID before the @. A message that is sent again keeps it. */
  id: string;
  /** The id of the message that this one follows, for threading. */
  follows?: string;
  senderName: string;
  to: Address;
  replyTo?: Address;
  letter: Letter;
}

export class SendFailure extends Error {
  constructor(
    /** May hold the recipient's address, so it goes in events and never in logs. */
    readonly reply: string,
    readonly fault: 'recipient' | 'server',
    readonly permanent: boolean,
    summary: string,
  ) {
    super(summary);
  }
}

export abstract class Mailer {
  abstract readonly transport: Transport;

  constructor(private readonly from: string) {}

  /** Resolves once the message is accepted, and otherwise throws `SendFailure`. */
  abstract send(message: Message): Promise<void>;

  close(): void {}

  protected compose({ id, follows, senderName, to, replyTo, letter }: Message): SendMailOptions {
    const messageId = (local: string): string => `<${local}@${this.from.split('@')[1]}>`;
    return {
      messageId: messageId(id),
      inReplyTo: follows && messageId(follows),
      references: follows && messageId(follows),
      from: { name: oneLine(senderName), address: this.from },
      to: { ...to, name: oneLine(to.name) },
      replyTo: replyTo && { ...replyTo, name: oneLine(replyTo.name) },
      subject: oneLine(letter.subject),
      text: toText(letter),
      html: toHtml(letter),
      // Keeps out-of-office replies from answering each message.
      headers: { 'Auto-Submitted': 'auto-generated' },
    };
  }
}

function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ');
}
