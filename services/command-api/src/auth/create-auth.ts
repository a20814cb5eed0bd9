import { randomUUID } from 'node:crypto';
import type { Secret, Settings } from '@chalkpost/config';
import type { Sql } from '@chalkpost/database';
import { isLongerThan, limits } from '@chalkpost/domain';
import { log } from '@chalkpost/runtime';
import { betterAuth, type Auth as BetterAuth, type BetterAuthOptions } from 'better-auth';
import { APIError, createAuthMiddleware } from 'better-auth/api';
import { sql } from 'kysely';
import { trustedOrigins } from '../http/protection';
import type { AccountMail } from './account-mail';
import { answerRepeatedSignUp } from './repeated-sign-up';

export const AUTH = Symbol('better-auth');
export type Auth = BetterAuth;
export type SessionEnded = (session: { id: string; userId: string }) => Promise<void>;

/** Set from the connection, and from proxy headers only if the proxy is trusted. A caller's own is overwritten. */
export const CLIENT_ADDRESS = 'x-chalkpost-client';

const HOUR = 60 * 60;

export function createAuth(
  settings: Settings,
  secret: Secret,
  db: Sql,
  mail: AccountMail,
  onSessionEnded: SessionEnded,
): Auth {
  const options: BetterAuthOptions = {
    appName: 'Chalkpost',
    baseURL: settings.publicUrl,
    trustedOrigins: trustedOrigins(settings),
    secret: secret.keyFor('auth').toString('hex'),
    database: { db, type: 'postgres', transaction: true },
    user: { modelName: 'authUsers', additionalFields: { timeZone: { type: 'string', required: false } } },
    session: { modelName: 'authSessions', expiresIn: 30 * 24 * HOUR, updateAge: 24 * HOUR },
    account: { modelName: 'authAccounts' },
    verification: { modelName: 'authVerifications', storeIdentifier: 'hashed' },
    emailAndPassword: {
      enabled: true,
      requireEmailVerification: true,
      revokeSessionsOnPasswordReset: true,
      resetPasswordTokenExpiresIn: HOUR,
      sendResetPassword: ({ user, url }) =>
        user.emailVerified ? mail.resetPassword(user.email, url) : mail.finishSignUp(user.email, url),
      onExistingUserSignUp: ({ user }, request) =>
        mail.inBackground(answerRepeatedSignUp(auth, db, mail, user, request)),
      // The reset link reached them, which is all that confirming proves.
      onPasswordReset: async ({ user }) => {
        await sql`update auth_users set email_verified = true where id = ${user.id}`.execute(db);
      },
    },
    emailVerification: {
      sendOnSignUp: true,
      sendOnSignIn: true,
      expiresIn: 24 * HOUR,
      // Mail scanners open links before people do.
      autoSignInAfterVerification: false,
      sendVerificationEmail: ({ user, url }) => mail.confirmAddress(user.email, url),
    },
    hooks: { before: checkSignUp },
    databaseHooks: { session: { delete: { after: onSessionEnded } } },
    // The profile lives in the event log.
    disabledPaths: ['/update-user'],
    rateLimit: {
      enabled: settings.rateLimits,
      storage: 'database',
      modelName: 'authRateLimits',
      window: 60,
      max: 100,
      // By client address. A staff room shares one, so these allow for more than one teacher.
      customRules: {
        '/sign-in/email': { window: 60, max: 10 },
        '/sign-up/email': { window: 60, max: 10 },
        '/request-password-reset': { window: 60, max: 5 },
        '/send-verification-email': { window: 60, max: 5 },
        '/reset-password': { window: 60, max: 10 },
        '/reset-password/*': false,
      },
    },
    advanced: {
      // Left unset, both checks are off wherever NODE_ENV is "test".
      disableOriginCheck: false,
      disableCSRFCheck: false,
      useSecureCookies: settings.publicUrl.startsWith('https:'),
      ipAddress: { ipAddressHeaders: [CLIENT_ADDRESS] },
      database: { generateId: () => randomUUID(), validateSchema: false },
    },
    onAPIError: { throw: true },
    telemetry: { enabled: false },
    // Its own messages quote addresses, so they stay out of the log.
    logger: {
      level: 'error',
      log: (_level, _message, err: unknown) =>
        err instanceof Error && log.error({ err }, 'A sign-in request failed'),
    },
  };
  const auth: Auth = betterAuth(options);
  return auth;
}

const checkSignUp = createAuthMiddleware(({ path, body }) => {
  const refuse = (message: string): never => {
    throw new APIError('BAD_REQUEST', { code: 'INVALID_SIGN_UP', message });
  };
  if (path === '/sign-up/email') {
    const { name, email, timeZone } = (body ?? {}) as Record<string, unknown>;
    if (typeof name !== 'string' || name.trim() === '') return refuse('Full name is required');
    if (isLongerThan(name.trim(), limits.name)) refuse(`Name cannot exceed ${limits.name} characters`);
    if (typeof email !== 'string' || email.length > limits.address)
      refuse('Please enter a valid email address');
    if (timeZone !== undefined && (typeof timeZone !== 'string' || timeZone.length > limits.name)) {
      refuse('timeZone must be an IANA time zone such as Europe/Helsinki');
    }
  }
  return Promise.resolve();
});
