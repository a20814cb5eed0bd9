import { limits } from '@chalkpost/contract';
import type { BetterAuthPlugin } from 'better-auth';
import { createAuthEndpoint, sessionMiddleware } from 'better-auth/api';
import { z } from 'zod';
import type { AuthDependencies } from '../auth-dependencies';
import { hasPassword, proveOwnership } from '../passwords/prove-ownership';
import { refusal, tooManyAttempts } from '../refusals';
import { refuseOtherDomains } from '../sign-up/sign-up-rules';
import { cancelRequest, grantRequest, isTaken, requestedAddress, storeRequest } from './address-requests';

const INVALID = 'Please enter a valid email address';
const request = z.object({
  newEmail: z.string(INVALID).trim().toLowerCase().max(limits.address, INVALID).pipe(z.email(INVALID)),
  password: z.string().optional(),
});

/**
 * Takes the place of better-auth's route, which asks for no password, and whose link makes the change as
 * soon as it is opened. A mail scanner at a mistyped address would then give the account to a stranger.
 * Our link opens a page, where the owner confirms while signed in.
 */
export function changeAddressPlugin({
  settings,
  db,
  clock,
  mail,
  mailCap,
  accounts,
}: AuthDependencies): BetterAuthPlugin {
  const use = [sessionMiddleware];

  const getCredentials = createAuthEndpoint('/credentials', { method: 'GET', use }, async (ctx) => {
    const { id, email } = ctx.context.session.user;
    return {
      email,
      hasPassword: await hasPassword(ctx, id),
      requestedEmail: await requestedAddress(db, id, clock.now()),
    };
  });

  const changeEmail = createAuthEndpoint(
    '/change-email',
    { method: 'POST', body: request, use },
    async (ctx) => {
      const { session, user } = ctx.context.session;
      const { newEmail, password } = ctx.body;
      if (newEmail === user.email) throw refusal('BAD_REQUEST', 'SAME_EMAIL', 'That is your address already');
      refuseOtherDomains(settings.signUp, newEmail);
      await proveOwnership(ctx, session, password, clock);
      // The address is any that the teacher types, so this mail counts like homework.
      if (!(await mailCap.take(user.id))) {
        const message = 'Your account has sent all the mail that it may send today. Try again tomorrow.';
        throw tooManyAttempts(
          'MAIL_CAP_REACHED',
          message,
          Math.ceil((mailCap.resetsAt - clock.now()) / 1000),
        );
      }

      // The request is stored either way, so only the mail tells that the address is taken.
      const token = await storeRequest(db, user.id, newEmail, clock.now());
      const next = encodeURIComponent(`/account/security?address=${token}`);
      const to = { id: user.id, email: newEmail };
      if (await isTaken(db, newEmail)) await mail.addressTaken(to);
      else await mail.confirmNewAddress(to, `${settings.publicUrl}/auth?next=${next}`);
      return { status: true };
    },
  );

  const confirmEmailChange = createAuthEndpoint(
    '/change-email/confirm',
    { method: 'POST', body: z.object({ token: z.string() }), use },
    async ({ context, body }) => {
      const { id } = context.session.user;
      const check = (email: string): void => refuseOtherDomains(settings.signUp, email);
      if (!(await grantRequest(db, id, body.token, clock.now(), check)))
        throw refusal('BAD_REQUEST', 'INVALID_TOKEN', 'Invalid token');
      await accounts.recordNewAddress(id);
      return { status: true };
    },
  );

  const cancelEmailChange = createAuthEndpoint(
    '/change-email/cancel',
    { method: 'POST', use },
    async (ctx) => {
      await cancelRequest(db, ctx.context.session.user.id);
      return { status: true };
    },
  );

  return {
    id: 'changing-address',
    endpoints: { getCredentials, changeEmail, confirmEmailChange, cancelEmailChange },
  };
}
