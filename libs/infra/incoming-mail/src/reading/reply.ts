import { storable } from '@chalkpost/rules';
import type { SentTexts } from '../quotes/sent-texts';
import { withoutQuotes } from '../quotes/without-quotes';
import { attachmentsOf, type Attached, type Returned } from './attachments';
import { bodyOf } from './body';
import { parseMessage, type Message } from './mime';
import { fixWindows1252 } from './windows-1252';

/** What the sender was sent, and may be sending back. */
export interface Sent extends SentTexts, Returned {
  /**
   * Returns more phrases, built from the names that the reply copied from the sent message. Those names may
   * have changed since.
   */
  renamed?: (reply: { subject: string; addressee: string }) => string[];
}

export interface ReplyBody {
  text: string;
  files: Attached[];
  /** False if part of the message was too long or too tangled to read. */
  isWhole: boolean;
  /** An emoji that was picked in Gmail, which sends it as a mail. */
  isReaction: boolean;
}

/** A message is read in memory. Few mail servers take one of half this size. */
export const REPLY_BYTES = 64 * 1024 * 1024;
const MOST_CHARACTERS = 500_000;

/** For a message whose nature is `human`. It takes any bytes, and does not throw. */
export async function readReply(source: Buffer, sent: Sent): Promise<ReplyBody> {
  const email = await parseMessage(source);
  if (!email) return { text: '', files: [], isWhole: false, isReaction: false };
  const body = bodyOf(email);
  const [subject, addressee] = [email.subject ?? '', email.to?.[0]?.name ?? ''];
  // A reply copies its subject and names from the sent message, however that was worded at the time.
  const words = {
    ...sent,
    phrases: [...(sent.phrases ?? []), ...(sent.renamed?.({ subject, addressee }) ?? [])],
    names: [...(sent.names ?? []), addressee, email.from?.name ?? ''],
    answered: subject,
  };
  const text = storable(withoutQuotes(fixWindows1252(body.text.slice(0, MOST_CHARACTERS)), words));
  // A multipart whose boundary never comes has no parts at all.
  const isBroken = email.sections.length === 0 && email.attachments.length === 0 && isMultipart(email);
  return {
    text,
    files: attachmentsOf(email, sent, text),
    isWhole: body.isWhole && email.hasAllPictures && body.text.length <= MOST_CHARACTERS && !isBroken,
    isReaction: email.attachments.some(({ mimeType }) => mimeType === 'text/vnd.google.email-reaction+json'),
  };
}

function isMultipart({ headers }: Message): boolean {
  return headers.some(({ key, value }) => key === 'content-type' && /^multipart\//i.test(value));
}
