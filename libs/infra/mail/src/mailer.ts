import type { SendMailOptions } from 'nodemailer';
import { showsPicture } from './letter/inline-pictures';
import { toText, type Letter } from './letter/letter';
import { toHtml } from './letter/letter-html';
import type { Transport } from './mail-result.rules';

export interface Address {
  name: string;
  address: string;
}

export interface Message {
  /** The part of the Message-ID before the @. A message that is sent again keeps it. */
  id: string;
  /** The ids of the messages that this one follows, oldest first. Empty for one that starts a thread. */
  follows?: string[];
  /**
   * The ids of the teacher whose message it is, and of each person whom it names. Erasing any of them removes
   * it from the local mailbox.
   */
  about?: string[];
  senderName: string;
  to: Address;
  replyTo?: Address;
  /** Takes a one-click POST. */
  unsubscribeUrl?: string;
  letter: Letter;
  attachments?: Attachment[];
}

export interface Attachment {
  name: string;
  mediaType: string;
  content: Buffer;
  /** It is sent inline if the letter shows a picture with this id. */
  contentId?: string;
}

/** Asks Postmark to keep the Message-ID. nodemailer would change the spelling to X-Pm-Keepid. */
const KEEP_ID = 'X-PM-KeepID';

export abstract class Mailer {
  abstract readonly transport: Transport;

  constructor(private readonly from: string) {}

  /** Resolves once the message is accepted, and otherwise throws `SendFailure`, or `StoreUnavailable` for a full disk. */
  abstract send(message: Message): Promise<void>;

  /** Like `send`, but never behind other messages. */
  sendAtOnce(message: Message): Promise<void> {
    return this.send(message);
  }

  close(): void {}

  protected compose(message: Message): SendMailOptions {
    const { id, follows, senderName, to, replyTo, unsubscribeUrl, letter, attachments } = message;
    const messageId = (local: string): string => `<${local}@${this.from.split('@')[1]}>`;
    const html = toHtml(letter);
    return {
      messageId: messageId(id),
      inReplyTo: follows?.map(messageId).at(-1),
      // The start of a thread names itself, so that replies and later messages still share its id if a server
      // replaces the Message-ID. A later one must not: RFC 5256 would part it from its parent.
      references: follows && (follows.length > 0 ? follows : [id]).map(messageId),
      from: { name: asName(senderName), address: this.from },
      to: { ...to, name: asName(to.name) },
      replyTo: replyTo && { ...replyTo, name: asName(replyTo.name) },
      subject: oneLine(letter.subject),
      text: toText(letter),
      html,
      attachments: attachments?.map(({ name, mediaType, content, contentId }) => ({
        filename: asName(name),
        contentType: mediaType,
        ...(contentId && showsPicture(html, contentId)
          ? { contentDisposition: 'inline', cid: contentId }
          : { contentDisposition: 'attachment' }),
        content,
      })),
      normalizeHeaderKey: (key) => (key.toLowerCase() === KEEP_ID.toLowerCase() ? KEEP_ID : key),
      headers: {
        // SES replaces the Message-ID. This stays, and comes back in a bounce.
        'X-Chalkpost-ID': messageId(id),
        [KEEP_ID]: 'true',
        // Keeps out-of-office replies from answering each message.
        'Auto-Submitted': 'auto-generated',
        ...(unsubscribeUrl && {
          // Prepared, so that it is not folded: some providers fail to read it then.
          'List-Unsubscribe': { prepared: true, value: `<${unsubscribeUrl}>` },
          'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
        }),
      },
    };
  }
}

/** Mail clients decode "=?…?=" even inside quotes. An invisible joiner keeps it as it was typed. */
function asName(text: string): string {
  return oneLine(text).replaceAll('=?', '=\u2060?');
}

export function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ');
}
