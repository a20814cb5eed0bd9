import type { ReplySettings, Settings } from '@chalkpost/config';
import { isSameAddress } from '@chalkpost/contract';
import { Inbox } from '@chalkpost/incoming-mail';
import { SmtpMailer } from '@chalkpost/mail';
import type { AccessTokens } from '@chalkpost/oauth';
import { explainInboxFault, explainSendFailure } from './advice';

export function mailerFor(
  { mailFrom, dkim, returnPath }: Settings,
  url: string,
  tokens: AccessTokens,
): SmtpMailer {
  return new SmtpMailer(mailFrom, url, { dkim, returnPath, tokens });
}

export async function checkSmtp(settings: Settings, url: string, tokens: AccessTokens): Promise<string> {
  const { mailFrom, studentLinks } = settings;
  await mailerFor(settings, url, tokens).verify().catch(explainSendFailure(url));
  return `the server answers, and mail will be from ${mailFrom}${studentLinks ? '' : ', with no links, since PUBLIC_URL is loopback'}`;
}

export async function checkInbox(
  { returnPath }: Settings,
  { imapUrl, address }: ReplySettings,
  tokens: AccessTokens,
): Promise<string> {
  const inbox = new Inbox(imapUrl, undefined, tokens);
  await inbox
    .open()
    .catch(explainInboxFault(imapUrl))
    .finally(() => inbox.close());
  const found = `${inbox.folder} opens, and must get the mail for ${address.replace('@', '+anything@')}`;
  return isSameAddress(returnPath, address)
    ? found
    : `${found}. Bounces go to ${returnPath}, and are seen only if its mail comes there too`;
}
