import { unescape } from 'node:querystring';
import { isLoopback, providerOf, type Settings } from '@chalkpost/config';
import { isSameAddress } from '@chalkpost/contract';

/** Which scheme each well-known port takes. With the other, the two sides wait for each other. */
const schemes: Record<string, string> = {
  25: 'smtp',
  587: 'smtp',
  2587: 'smtp',
  465: 'smtps',
  2465: 'smtps',
  143: 'imap',
  993: 'imaps',
};

/** Warnings about likely mistakes in the settings that a test login would not reveal. */
export function usualMistakes(settings: Settings): string[] {
  const { smtpUrl, replies } = settings;
  return [
    smtpUrl && wrongScheme('SMTP_URL', smtpUrl),
    replies && wrongScheme('IMAP_URL', replies.imapUrl),
    ...(smtpUrl ? mistakesAt(smtpUrl, settings) : []),
  ].flatMap((mistake) => mistake || []);
}

function wrongScheme(setting: string, url: string): string | false {
  const { port, protocol } = new URL(url);
  const scheme = schemes[port];
  return scheme !== undefined && protocol !== `${scheme}:` && `Port ${port} takes ${scheme}:// in ${setting}`;
}

function mistakesAt(url: string, settings: Settings): (string | false)[] {
  const { mailFrom, isSenderMadeUp, smtpConnections, mailPerMinute = Infinity, replies } = settings;
  const { username, password, protocol } = new URL(url);
  const sendsAsOther = username !== '' && !isSameAddress(unescape(username), mailFrom);
  const needsSender =
    isSenderMadeUp && `Set MAIL_FROM to an address that you may send from. ${mailFrom} is made up`;
  switch (providerOf(url)) {
    case 'microsoft':
      return [
        protocol === 'smtps:' && 'Microsoft 365 has no port 465. Use smtp:// and port 587',
        password !== '' &&
          'Microsoft is ending sending by password. "chalkpost connect-mail" signs in by OAuth',
        sendsAsOther && `Mail is refused unless the user in SMTP_URL has Send As on ${mailFrom}`,
        (mailPerMinute > 30 || smtpConnections > 2) &&
          'Microsoft 365 allows 30 messages a minute on 3 connections. Unset MAIL_PER_MINUTE and SMTP_CONNECTIONS',
      ];
    case 'google':
      return [
        sendsAsOther &&
          `Gmail puts the user in SMTP_URL in place of ${mailFrom}, unless that is listed under "Send mail as"`,
      ];
    case 'ses':
      return [
        needsSender,
        settings.mailPerMinute === undefined &&
          'SES limits the messages a second. Set MAIL_PER_MINUTE to 60 times your account’s rate',
      ];
    case 'postmark':
      return [
        needsSender,
        protocol === 'smtps:' && 'Postmark has no port 465. Use smtp:// and port 587',
        'Postmark accepts every message, and lists those that it then refuses under Activity. Look there after "doctor --send"',
        replies !== undefined && 'Postmark keeps bounces to itself, so they do not show as "Not delivered"',
      ];
    case 'other':
      return [!isLoopback(url) && needsSender];
  }
}
