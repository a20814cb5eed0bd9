import { CannotStart } from '@chalkpost/runtime';
import { z } from 'zod';
import { providerOf, type MailProvider } from './mail-providers';
import { issuerUrl } from './oidc-settings';
import { decodePart } from './url-variables';

export const mailOAuthVariables = z.object({
  MAIL_OAUTH_CLIENT_ID: z.string().trim().optional(),
  MAIL_OAUTH_CLIENT_SECRET: z.string().trim().optional(),
  MAIL_OAUTH_ISSUER: issuerUrl.optional(),
  MAIL_OAUTH_SCOPE: z.string().trim().optional(),
});

type Given = z.infer<typeof mailOAuthVariables> & { SMTP_URL?: string; IMAP_URL?: string };

export interface MailOAuthSettings {
  provider: MailProvider;
  /** Without a trailing slash. */
  issuer: string;
  clientId: string;
  clientSecret?: string;
  scope: string;
  /** The mailbox to sign in to. */
  user: string;
}

/** A mail server's URL that has a user and no password. */
export function usesOAuth(url?: string): url is string {
  return url !== undefined && new URL(url).username !== '' && new URL(url).password === '';
}

export function toMailOAuthSettings(given: Given): MailOAuthSettings | undefined {
  const { MAIL_OAUTH_CLIENT_ID: clientId, MAIL_OAUTH_CLIENT_SECRET: clientSecret } = given;
  const setting = (['SMTP_URL', 'IMAP_URL'] as const).find((name) => usesOAuth(given[name]));
  const url = setting && given[setting];
  if (!setting || !url) {
    if (!clientId) return undefined;
    throw new CannotStart(
      'MAIL_OAUTH_CLIENT_ID is set, so SMTP_URL or IMAP_URL must have the mailbox’s address as its user, and no password',
    );
  }
  if (!clientId)
    throw new CannotStart(
      `${setting} has a user and no password. Add the password, or set MAIL_OAUTH_CLIENT_ID to sign in by OAuth.`,
    );

  const provider = providerOf(url);
  const user = decodePart(setting, new URL(url).username);
  const issuer = given.MAIL_OAUTH_ISSUER?.replace(/\/$/, '') ?? usualIssuer(provider, user);
  if (!issuer)
    throw new CannotStart('MAIL_OAUTH_ISSUER must be set for a server that is not Microsoft’s or Google’s');
  if (provider === 'google' && !clientSecret)
    throw new CannotStart(
      'MAIL_OAUTH_CLIENT_SECRET must be set for Google, which gives one with the client ID',
    );
  const scope = given.MAIL_OAUTH_SCOPE ?? usualScope(provider, given);
  return { provider, issuer, clientId, clientSecret, scope, user };
}

function usualIssuer(provider: MailProvider, user: string): string | undefined {
  if (provider === 'google') return 'https://accounts.google.com';
  if (provider !== 'microsoft') return undefined;
  // Entra takes any of a tenant's domains in place of its ID.
  const domain = user.slice(user.lastIndexOf('@') + 1).toLowerCase();
  const tenant = /^(outlook|hotmail|live|msn)\.(com?\.)?\w+$/.test(domain) ? 'consumers' : domain;
  return `https://login.microsoftonline.com/${encodeURIComponent(tenant)}/v2.0`;
}

function usualScope(provider: MailProvider, { SMTP_URL, IMAP_URL }: Given): string {
  if (provider === 'google') return 'https://mail.google.com/';
  if (provider !== 'microsoft') return 'openid email offline_access';
  return [
    usesOAuth(SMTP_URL) && 'https://outlook.office.com/SMTP.Send',
    usesOAuth(IMAP_URL) && 'https://outlook.office.com/IMAP.AccessAsUser.All',
    'offline_access',
  ]
    .filter(Boolean)
    .join(' ');
}
