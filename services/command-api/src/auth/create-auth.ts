import { randomUUID } from 'node:crypto';
import { limits } from '@chalkpost/contract';
import { log } from '@chalkpost/runtime';
import { betterAuth, type Auth as BetterAuth, type BetterAuthOptions } from 'better-auth';
import { trustedOrigins } from '../http/protection';
import { accessTokens } from './access-tokens';
import { apiKeys } from './api-keys';
import type { AuthParts } from './auth-parts';
import { changingAddress } from './changing-address';
import { afterPasswordReset, changingPassword } from './changing-password';
import { deletingAccount } from './deleting-account';
import { devices } from './devices';
import { invitationRules } from './invitation-rules';
import { limitGuessing } from './password-guessing';
import { passwordLength } from './password-length';
import { CLIENT_ADDRESS, rateLimits } from './rate-limits';
import { answerRepeatedSignUp } from './repeated-sign-up';
import { secondFactor } from './second-factor/second-factor';
import { signUpRules } from './sign-up-rules';
import { sso } from './sso/sso';
import { suspensionRules } from './suspension-rules';
import { noteIfOutage } from './swallowed-outages';

export const AUTH = Symbol('better-auth');
export type Auth = BetterAuth;

const HOUR = 60 * 60;

/** In seconds. */
export const SESSION = { expiresIn: 30 * 24 * HOUR, updateAge: 24 * HOUR };

export function createAuth(parts: AuthParts): Auth {
  const { settings, secret, db, mail, onSessionEnded } = parts;
  const options: BetterAuthOptions = {
    appName: 'Chalkpost',
    baseURL: settings.publicUrl,
    trustedOrigins: trustedOrigins(settings),
    secret: secret.keyFor('auth').toString('hex'),
    database: { db, type: 'postgres', transaction: true },
    user: { modelName: 'authUsers', additionalFields: { timeZone: { type: 'string', required: false } } },
    session: { modelName: 'authSessions', ...SESSION },
    account: { modelName: 'authAccounts' },
    verification: { modelName: 'authVerifications', storeIdentifier: 'hashed' },
    emailAndPassword: {
      enabled: true,
      requireEmailVerification: true,
      // `passwordLength` has the real limits.
      minPasswordLength: limits.shortestPassword,
      maxPasswordLength: 2 * limits.password,
      revokeSessionsOnPasswordReset: true,
      resetPasswordTokenExpiresIn: HOUR,
      sendResetPassword: ({ user, url }) =>
        user.emailVerified ? mail.resetPassword(user, url) : mail.finishSignUp(user, url),
      onExistingUserSignUp: ({ user }, request) =>
        mail.inBackground(answerRepeatedSignUp(auth, db, mail, user, request)),
      onPasswordReset: ({ user }) => afterPasswordReset(parts, user),
    },
    emailVerification: {
      sendOnSignUp: true,
      sendOnSignIn: true,
      expiresIn: 24 * HOUR,
      // Mail scanners open links before people do.
      autoSignInAfterVerification: false,
      sendVerificationEmail: ({ user, url }) => mail.confirmAddress(user, url),
    },
    plugins: [
      signUpRules(settings.signUp),
      ...(settings.signUp.byInvitation ? [invitationRules(parts.clock)] : []),
      suspensionRules(settings),
      limitGuessing(parts),
      passwordLength(),
      changingPassword(parts),
      changingAddress(parts),
      secondFactor(parts),
      sso(parts),
      devices(parts),
      deletingAccount(parts),
      ...apiKeys(parts),
      accessTokens(),
    ],
    databaseHooks: { session: { delete: { after: onSessionEnded } } },
    disabledPaths: ['/api-key/get', '/api-key/update'],
    rateLimit: rateLimits(parts),
    advanced: {
      // Left unset, both checks are off wherever NODE_ENV is "test".
      disableOriginCheck: false,
      disableCSRFCheck: false,
      useSecureCookies: settings.publicUrl.startsWith('https:'),
      // One household or rented server can hold a whole /56.
      ipAddress: { ipAddressHeaders: [CLIENT_ADDRESS], ipv6Subnet: 56 },
      database: { generateId: () => randomUUID(), validateSchema: false },
    },
    onAPIError: { throw: true },
    telemetry: { enabled: false },
    // Its own messages quote addresses, so they stay out of the log.
    logger: {
      level: 'error',
      log: (_level, _message, err: unknown) => {
        if (!(err instanceof Error)) return;
        log.error({ err }, 'A sign-in request failed');
        noteIfOutage(err);
      },
    },
  };
  const auth: Auth = betterAuth(options);
  return auth;
}
