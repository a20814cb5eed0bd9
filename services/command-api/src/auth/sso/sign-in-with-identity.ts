import { firstCharacters, limits } from '@chalkpost/contract';
import type { GenericEndpointContext as Context } from 'better-auth';
import { setSessionCookie } from 'better-auth/cookies';
import { handleOAuthUserInfo } from 'better-auth/oauth2';
import { refusal } from '../refusals';
import type { Identity } from './oidc-provider';

interface ProviderSignIn {
  providerId: string;
  identity: Identity;
  timeZone?: string;
  maySignUp: boolean;
}

/** Signs in whoever has linked this identity, or makes a new account. A matching address alone opens no account. */
export async function signInWithIdentity(
  ctx: Context,
  { providerId, identity, timeZone, maySignUp }: ProviderSignIn,
): Promise<void> {
  const { subject, email = '', name = email.split('@')[0] ?? '' } = identity;
  const emailVerified = identity.emailVerified && email !== '';
  const userInfo = {
    id: subject,
    email,
    emailVerified,
    name: firstCharacters(name, limits.name),
    timeZone,
  };
  const { data, error } = await handleOAuthUserInfo(ctx, {
    userInfo,
    account: { providerId, accountId: subject },
    accountFields: { label: identity.email, verifiedEmail: emailVerified ? email : null },
    disableSignUp: !maySignUp || !emailVerified,
  });
  if (data) return setSessionCookie(ctx, data);
  if (error !== 'account not linked' && error !== 'signup disabled')
    throw refusal('CONFLICT', 'SSO_FAILED', error);
  // In this order, only an address's proven owner learns that it has an account.
  if (!maySignUp) throw refusal('FORBIDDEN', 'SSO_NOT_LINKED', 'This identity is not linked to an account.');
  if (!emailVerified)
    throw refusal('FORBIDDEN', 'SSO_UNVERIFIED', 'The provider has not verified this address.');
  throw refusal('CONFLICT', 'SSO_ADDRESS_TAKEN', 'This address has an account that is not linked.');
}
