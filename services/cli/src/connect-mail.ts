import { findSecret, usesOAuth, type MailOAuthSettings, type Settings } from '@chalkpost/config';
import { isYetToBeMade, type Parts } from '@chalkpost/host';
import {
  MailGrant,
  ProviderRefusal,
  signInToMailbox,
  tokensIn,
  type Terminal,
  type Tokens,
} from '@chalkpost/oauth';
import { askRunning } from './control/control-client';
import { Checklist } from './doctor/checklist';
import { checkInbox, checkSmtp } from './doctor/mail/logins';
import { openExisting } from './existing-installation';
import type { Print } from './printing';

const NO_INSTALLATION =
  'There is no installation to keep the sign-in. Run "chalkpost start" first, and then this beside it. If you have, check DATA_DIR and DATABASE_URL.';

/** The new sign-in replaces the stored one only if it works, so choosing the wrong account loses nothing. */
export async function connectMail(
  settings: Settings,
  terminal: Terminal,
  inBrowser = false,
): Promise<boolean> {
  const { mailOAuth, smtpUrl, replies } = settings;
  if (!mailOAuth)
    throw new Error(
      'Set MAIL_OAUTH_CLIENT_ID, and an SMTP_URL with the mailbox’s address as its user and no password. docs/operators/mail-providers.md has the steps.',
    );
  if (isYetToBeMade(settings) || !findSecret(settings)) throw new Error(NO_INSTALLATION);

  const print: Print = (line) => terminal.print(line);
  const tokens = tokensIn(await signInToMailbox(mailOAuth, terminal, inBrowser).catch(explain), Date.now());
  const fresh = (): Promise<string> => Promise.resolve(tokens.accessToken);
  const list = new Checklist(print);
  if (usesOAuth(smtpUrl)) await list.check('Mail', () => checkSmtp(settings, smtpUrl, fresh));
  if (usesOAuth(replies?.imapUrl)) await list.check('Replies', () => checkInbox(settings, replies, fresh));
  if (!list.passed) {
    print(`Nothing was stored. Did you sign in as ${mailOAuth.user}?`);
    return false;
  }

  const request = JSON.stringify({ mailOAuth, tokens } satisfies Grant);
  const inRunning = await askRunning(settings, 'store-grant', print, request);
  if (inRunning !== undefined) return inRunning;
  const parts = await openExisting(settings, NO_INSTALLATION);
  return storeGrant(parts, print, request).finally(() => parts.close());
}

interface Grant {
  mailOAuth: MailOAuthSettings;
  tokens: Tokens;
}

export async function storeGrant(
  { database, secret, clock, settings }: Parts,
  print: Print,
  request: string,
): Promise<boolean> {
  const { mailOAuth, tokens } = JSON.parse(request) as Grant;
  await new MailGrant(database, secret, clock, mailOAuth).connect(tokens);
  const isInUse = JSON.stringify(settings.mailOAuth) === JSON.stringify(mailOAuth);
  print(
    `${mailOAuth.user} is connected. ${isInUse ? 'Mail that has been waiting goes by itself.' : 'Restart Chalkpost, which is running with other mail settings.'}`,
  );
  return true;
}

function explain(error: unknown): never {
  if (!(error instanceof ProviderRefusal)) throw error;
  const said = error.code === 'access_denied' ? 'The sign-in was declined' : error.message;
  throw new Error(`${said}${error.description ? `: ${error.description}` : ''}\nNothing was stored.`);
}
