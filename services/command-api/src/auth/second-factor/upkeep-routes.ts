import type { BetterAuthPlugin } from 'better-auth';
import { createAuthEndpoint, sensitiveSessionMiddleware } from 'better-auth/api';
import { z } from 'zod';
import { hasPassword, proveOwnership, withPassword } from '../prove-ownership';
import type { FactorParts } from './factor-parts';
import { phoneEnding } from './texts';

const use = [sensitiveSessionMiddleware];

/** What a signed-in teacher does with the factors that are on. */
export function upkeepRoutes({ factors, texts, clock }: FactorParts): BetterAuthPlugin['endpoints'] {
  return {
    secondFactorStatus: createAuthEndpoint('/second-factor/status', { method: 'GET', use }, async (ctx) => {
      const teacher = ctx.context.session.user.id;
      const { totp, sms } = await factors.of(teacher);
      return ctx.json({
        totp: totp !== undefined,
        phoneEnding: phoneEnding(sms),
        smsAvailable: texts.available,
        backupCodesLeft: await factors.backupCodesLeft(teacher),
        hasPassword: await hasPassword(ctx, teacher),
      });
    }),

    secondFactorTurnOff: createAuthEndpoint(
      '/second-factor/turn-off',
      { method: 'POST', body: withPassword.extend({ method: z.enum(['totp', 'sms']) }), use },
      async (ctx) => {
        await proveOwnership(ctx, ctx.context.session.session, ctx.body.password, clock);
        await factors.remove(ctx.context.session.user.id, ctx.body.method);
        return ctx.json({});
      },
    ),

    secondFactorRenewBackupCodes: createAuthEndpoint(
      '/second-factor/renew-backup-codes',
      { method: 'POST', body: withPassword, use },
      async (ctx) => {
        await proveOwnership(ctx, ctx.context.session.session, ctx.body.password, clock);
        return ctx.json({ backupCodes: await factors.renewBackupCodes(ctx.context.session.user.id) });
      },
    ),
  };
}
