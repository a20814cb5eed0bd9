import type { Settings } from '@chalkpost/config';
import type { Checklist } from '../checklist';
import { checkInbox, checkSmtp } from './logins';
import { usualMistakes } from './mistakes';
import { storedTokens } from './stored-tokens';
import { sendTrial } from './trial';

/** It sends only if it is given an address. */
export async function examineMail(settings: Settings, list: Checklist, to?: string): Promise<void> {
  const { smtpUrl, replies } = settings;
  const tokens = storedTokens(settings);
  for (const mistake of usualMistakes(settings)) list.note('Mail', mistake);
  const sends = await list.check('Mail', () =>
    smtpUrl ? checkSmtp(settings, smtpUrl, tokens) : 'stays in the local mailbox, since SMTP_URL is not set',
  );
  const reads = !replies || (await list.check('Replies', () => checkInbox(settings, replies, tokens)));
  if (to === undefined) return;
  if (smtpUrl && sends && reads) await sendTrial({ settings, tokens, to, list }, smtpUrl);
  else
    list.fail(
      'Test message',
      new Error(`not sent. ${smtpUrl ? 'Fix what is wrong above' : 'Set SMTP_URL'} first`),
    );
}
