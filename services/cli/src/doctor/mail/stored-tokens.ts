import type { MailOAuthSettings, Settings } from '@chalkpost/config';
import { findInstallation, isYetToBeMade, secretOf, type Stores } from '@chalkpost/host';
import { canHoldGrant, MailGrant, NoGrant, type AccessTokens } from '@chalkpost/oauth';
import { Clock } from '@chalkpost/runtime';
import { askRunning } from '../../control/control-client';
import { withExistingStores } from '../../existing-installation';
import type { Print } from '../../printing';

interface TokenRequest {
  mailOAuth: MailOAuthSettings;
  refused?: string;
}

/** `doctor` logs in by its own settings, and takes only the token from a running product, which holds the database. */
export function storedTokens(settings: Settings): AccessTokens {
  return async (refused) => {
    const { mailOAuth } = settings;
    if (!mailOAuth || isYetToBeMade(settings)) throw new NoGrant('not-connected');
    const request = JSON.stringify({ mailOAuth, refused } satisfies TokenRequest);
    let answer = '';
    const hear: Print = (line) => (answer = line);
    const succeeded =
      (await askRunning(settings, 'access-token', hear, request)) ??
      (await withExistingStores(settings, (stores) =>
        printAccessToken({ ...stores, settings }, hear, request),
      ));
    if (!succeeded) throw new Error(answer);
    return answer;
  };
}

export async function printAccessToken(
  { database, settings }: Stores & { settings: Settings },
  print: Print,
  request: string,
): Promise<boolean> {
  const { mailOAuth, refused } = JSON.parse(request) as TokenRequest;
  const installation = await findInstallation(database.sql);
  // `doctor` migrates nothing.
  if (!installation || !(await canHoldGrant(database.sql))) throw new NoGrant('not-connected');
  print(
    await new MailGrant(database, secretOf(installation, settings), new Clock(), mailOAuth).accessToken(
      refused,
    ),
  );
  return true;
}
