import type { BetterAuthPlugin } from 'better-auth';
import { createAuthEndpoint, sensitiveSessionMiddleware } from 'better-auth/api';
import { z } from 'zod';
import { hasPassword, proveOwnership, withPassword } from '../passwords/prove-ownership';
import type { SecondFactorDependencies } from './second-factor-dependencies';
import { phoneEnding } from './sms-sender';

const use = [sensitiveSessionMiddleware];

/** What a signed-in teacher does with the factors that are on. */
export function managementRoutes({
  factors,
  smsSender,
  clock,
  mail,
}: SecondFactorDependencies): BetterAuthPlugin['endpoints'] {
  return {
    secondFactorStatus: createAuthEndpoint('/second-factor/status', { method: 'GET', use }, async (ctx) => {
      const teacher = ctx.context.session.user.id;
      const { totp, sms } = await factors.of(teacher);
      return ctx.json({
        totp: totp !== undefined,
        phoneEnding: phoneEnding(sms),
        smsAvailable: smsSender.available,
        backupCodesLeft: await factors.backupCodesLeft(teacher),
        hasPassword: await hasPassword(ctx, teacher),
      });
    }),

    secondFactorTurnOff: createAuthEndpoint(
      '/second-factor/turn-off',
      { method: 'POST', body: withPassword.extend({ method: z.enum(['totp', 'sms']) }), use },
      async (ctx) => {
        const { user, session } = ctx.context.session;
        const { method, password } = ctx.body;
        await proveOwnership(ctx, session, password, clock);
        const wasOn = (await factors.of(user.id))[method] !== undefined;
        await factors.remove(user.id, method);
        if (wasOn) await mail.secondFactorChanged(user, `${method}-off`);
        return ctx.json({});
      },
    ),

    secondFactorRenewBackupCodes: createAuthEndpoint(
      '/second-factor/renew-backup-codes',
      { method: 'POST', body: withPassword, use },
      async (ctx) => {
        const { user, session } = ctx.context.session;
        await proveOwnership(ctx, session, ctx.body.password, clock);
        const backupCodes = await factors.renewBackupCodes(user.id);
        await mail.secondFactorChanged(user, 'backup-codes');
        return ctx.json({ backupCodes });
      },
    ),
  };
}
