import { randomUUID } from 'node:crypto';
import { limits } from '@chalkpost/contract';
import { log } from '@chalkpost/runtime';
import { betterAuth, type Auth as BetterAuth, type BetterAuthOptions } from 'better-auth';
import { trustedOrigins } from '../http/protection';
import { changeAddressPlugin } from './account/change-address';
import { deleteAccountPlugin } from './account/delete-account';
import { apiKeys } from './api-keys/api-keys';
import type { AuthDependencies } from './auth-dependencies';
import { afterPasswordReset, changePasswordPlugin } from './passwords/change-password';
import { limitGuessing } from './passwords/password-guessing';
import { passwordLength } from './passwords/password-length';
import { CLIENT_ADDRESS, routeLimits } from './rate-limits/route-limits';
import { recordIfOutage } from './routes/swallowed-outages';
import { secondFactor } from './second-factor/second-factor';
import { accessTokens } from './sessions/access-tokens';
import { devices } from './sessions/devices';
import { suspensionRules } from './sessions/suspension-rules';
import { invitationRules } from './sign-up/invitation-rules';
import { handleRepeatedSignUp } from './sign-up/repeated-sign-up';
import { signUpRules } from './sign-up/sign-up-rules';
import { sso } from './sso/sso';

export const AUTH = Symbol('better-auth');
export type Auth = BetterAuth;

const HOUR = 60 * 60;

/** In seconds. */
export const SESSION = { expiresIn: 30 * 24 * HOUR, updateAge: 24 * HOUR };

export function createAuth(dependencies: AuthDependencies): Auth {
  const { settings, secret, db, mail, hooks } = dependencies;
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
        mail.inBackground(handleRepeatedSignUp(auth, db, mail, user, request)),
      onPasswordReset: ({ user }) => afterPasswordReset(dependencies, user),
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
      ...(settings.signUp.byInvitation ? [invitationRules(dependencies.clock)] : []),
      suspensionRules(settings),
      limitGuessing(dependencies),
      passwordLength(),
      changePasswordPlugin(dependencies),
      changeAddressPlugin(dependencies),
      secondFactor(dependencies),
      sso(dependencies),
      devices(dependencies),
      deleteAccountPlugin(dependencies),
      ...apiKeys(dependencies),
      accessTokens(),
    ],
    databaseHooks: { session: { delete: { after: (session) => hooks.sessionEnded(session) } } },
    disabledPaths: ['/api-key/get', '/api-key/update'],
    rateLimit: routeLimits(dependencies),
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
        recordIfOutage(err);
      },
    },
  };
  const auth: Auth = betterAuth(options);
  return auth;
}
