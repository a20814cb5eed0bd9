import type { BetterAuthPlugin } from 'better-auth';
import { createAuthEndpoint, sensitiveSessionMiddleware } from 'better-auth/api';
import { z } from 'zod';
import { proveOwnership, withPassword } from '../passwords/prove-ownership';
import { refusal } from '../refusals';
import { endOtherSessions } from '../sessions/devices';
import { Tickets } from '../tickets';
import { countAttempt, resetAttempts } from './attempt-limits';
import {
  isTextCode,
  newAuthenticator,
  newTextCode,
  shortCodeLimits,
  stepOf,
  typedCode,
  wrongCode,
} from './codes';
import type { Method } from './factors';
import type { SecondFactorDependencies } from './second-factor-dependencies';

interface SetUp {
  sessionId: string;
  method: Method;
  secret: string;
  textCode?: string;
}

const use = [sensitiveSessionMiddleware];
const choice = withPassword.extend({ method: z.enum(['totp', 'sms']), phone: z.string().optional() });

/** Turning a factor on: the password begins it, and only a right code makes it count. */
export function setUpRoutes({
  factors,
  smsSender,
  rateLimiter,
  db,
  clock,
  mail,
  hooks,
}: SecondFactorDependencies): BetterAuthPlugin['endpoints'] {
  const tickets = new Tickets<SetUp>('factor_set_up', clock);

  return {
    secondFactorSetUp: createAuthEndpoint(
      '/second-factor/set-up',
      { method: 'POST', body: choice, use },
      async (ctx) => {
        const { user, session } = ctx.context.session;
        const { method, phone = '' } = ctx.body;
        await proveOwnership(ctx, session, ctx.body.password, clock);
        if ((await factors.of(user.id))[method])
          throw refusal('CONFLICT', 'FACTOR_ALREADY_ON', 'This is already turned on.');
        if (method === 'totp') {
          const authenticator = newAuthenticator(user.email);
          await tickets.issue(ctx, { sessionId: session.id, method, secret: authenticator.key });
          return ctx.json(authenticator);
        }
        const setUp = {
          sessionId: session.id,
          method,
          secret: international(phone),
          textCode: newTextCode(),
        };
        await smsSender.sendToNewNumber(user.id, setUp.secret, setUp.textCode);
        await tickets.issue(ctx, setUp);
        return ctx.json({ phone: setUp.secret });
      },
    ),

    secondFactorTurnOn: createAuthEndpoint(
      '/second-factor/turn-on',
      { method: 'POST', body: z.object({ code: typedCode }), use },
      async (ctx) => {
        const { user, session } = ctx.context.session;
        const setUp = await tickets.read(ctx);
        if (setUp?.sessionId !== session.id) {
          throw refusal('BAD_REQUEST', 'SET_UP_EXPIRED', 'This set-up has expired. Please start again.');
        }
        await countAttempt(rateLimiter, user.id, shortCodeLimits);
        const step = setUp.method === 'totp' ? stepOf(ctx.body.code, setUp.secret, clock.now()) : undefined;
        if (step === undefined && !isTextCode(ctx.body.code, setUp.textCode)) throw wrongCode();
        await resetAttempts(rateLimiter, user.id, shortCodeLimits);
        await tickets.spend(ctx);
        const backupCodes = await factors.add(user.id, setUp.method, setUp.secret, step ?? 0);
        await mail.secondFactorChanged(user, `${setUp.method}-on`);
        // With the first factor: the other sessions were never asked for a code.
        if (backupCodes)
          for (const ended of await endOtherSessions(db, session)) await hooks.sessionEnded(ended);
        return ctx.json({ backupCodes });
      },
    ),
  };
}

/** E.164. The 0 that some write in brackets after the country code is not dialled. */
function international(typed: string): string {
  const phone = typed.replace(/\(0\)|[\s().-]/g, '');
  if (/^\+[1-9]\d{6,14}$/.test(phone)) return phone;
  throw refusal(
    'BAD_REQUEST',
    'INVALID_PHONE',
    'Enter the number with its country code, such as +44 7700 900123.',
  );
}
