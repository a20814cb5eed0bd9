import { CannotStart } from '@chalkpost/runtime';
import { z } from 'zod';
import { isLoopback } from './loopback';

export const issuerUrl = z
  .string()
  .refine(isIssuer, 'must be an https URL with no query, such as https://login.school.example');

export const oidcVariables = z.object({
  OIDC_ISSUER: issuerUrl.optional(),
  OIDC_CLIENT_ID: z.string().optional(),
  OIDC_CLIENT_SECRET: z.string().optional(),
  OIDC_NAME: z.string().trim().max(30, 'can have at most 30 characters').optional(),
});

export interface OidcSettings {
  /** Without a trailing slash. */
  issuer: string;
  clientId: string;
  clientSecret: string;
  /** The provider's name as teachers see it. */
  name: string;
}

export function toOidcSettings(given: z.infer<typeof oidcVariables>): OidcSettings | undefined {
  const { OIDC_ISSUER: issuer, OIDC_CLIENT_ID: clientId, OIDC_CLIENT_SECRET: clientSecret } = given;
  if (!(issuer ?? clientId ?? clientSecret ?? given.OIDC_NAME)) return undefined;
  if (!issuer || !clientId || !clientSecret) {
    throw new CannotStart(
      'OIDC_ISSUER, OIDC_CLIENT_ID and OIDC_CLIENT_SECRET must all be set for single sign-on',
    );
  }
  return { issuer: issuer.replace(/\/$/, ''), clientId, clientSecret, name: given.OIDC_NAME ?? 'SSO' };
}

/**
 * Anyone who could alter the issuer's responses could sign in as any user, so plain HTTP is allowed only on
 * loopback.
 */
function isIssuer(text: string): boolean {
  if (!/^https?:\/\/[^\s?#@]+$/.test(text) || !URL.canParse(text)) return false;
  return text.startsWith('https:') || isLoopback(text);
}
