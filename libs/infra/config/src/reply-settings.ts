import { unescape } from 'node:querystring';
import { addressKey, isSameAddress } from '@chalkpost/contract';
import { CannotStart } from '@chalkpost/runtime';
import { z } from 'zod';

/** A local part has at most 64 characters, and a reply address adds a plus and a token of 42. */
const LONGEST_LOCAL_PART = 21;

export const replyVariables = z.object({
  IMAP_URL: z
    .string()
    .refine(isImapUrl, 'must be a URL such as imaps://user:password@mail.school.example, percent-encoded')
    .optional(),
  REPLY_ADDRESS: z
    .string()
    .trim()
    .regex(/^[\w.-]+@[^\s@<>,]+$/, 'must be a plain e-mail address, with no name and no +')
    .refine(
      (address) => address.indexOf('@') <= LONGEST_LOCAL_PART,
      `must have at most ${LONGEST_LOCAL_PART} characters before the @, to leave room for the reply token`,
    )
    .optional(),
});

export interface ReplySettings {
  imapUrl: string;
  address: string;
}

export function toReplySettings(given: z.infer<typeof replyVariables>): ReplySettings | undefined {
  const { IMAP_URL: imapUrl, REPLY_ADDRESS: address } = given;
  if (imapUrl && address) return { imapUrl, address };
  if (imapUrl ?? address)
    throw new CannotStart('IMAP_URL and REPLY_ADDRESS must both be set to read replies');
  return undefined;
}

/**
 * Bounces go to the envelope sender. Many servers let an account send only as itself. So the reply address is
 * used only if it is the SMTP login, or if there is no login and SPF will see the same domain.
 */
export function returnPathOf(mailFrom: string, smtpUrl?: string, replies?: ReplySettings): string {
  if (!smtpUrl || !replies) return mailFrom;
  const login = unescape(new URL(smtpUrl).username);
  const domainOf = (address: string): string | undefined => addressKey(address).split('@')[1];
  const isSafe = login
    ? isSameAddress(login, replies.address)
    : domainOf(mailFrom) === domainOf(replies.address);
  return isSafe ? replies.address : mailFrom;
}

function isImapUrl(text: string): boolean {
  try {
    const { protocol, hostname, username, password, pathname } = new URL(text);
    decodeURIComponent(username + password + pathname);
    return /^imaps?:$/.test(protocol) && [hostname, username].every(Boolean);
  } catch {
    return false;
  }
}
