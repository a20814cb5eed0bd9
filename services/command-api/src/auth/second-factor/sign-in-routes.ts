import type { BetterAuthPlugin } from 'better-auth';
import { createAuthEndpoint } from 'better-auth/api';
import { z } from 'zod';
import { refusal } from '../refusals';
import { countAttempt, resetAttempts } from './attempt-limits';
import type { Challenge } from './challenge';
import { backupCodeLimits, isTextCode, shortCodeLimits, stepOf, typedCode, wrongCode } from './codes';
import type { SecondFactorDependencies } from './second-factor-dependencies';
import { phoneEnding } from './sms-sender';

const attempt = z.object({ method: z.enum(['totp', 'sms', 'backup']), code: typedCode });

/** The second step of signing in. */
export function secondFactorSignInRoutes(
  dependencies: SecondFactorDependencies,
): BetterAuthPlugin['endpoints'] {
  const { factors, challenges, smsSender, rateLimiter, clock } = dependencies;

  async function proves({ teacher, textCode }: Challenge, { method, code }: z.infer<typeof attempt>) {
    if (method === 'backup') return factors.useBackupCode(teacher, code);
    const { totp, sms } = await factors.of(teacher);
    if (method === 'sms') return sms !== undefined && smsSender.available && isTextCode(code, textCode);
    const step = totp === undefined ? undefined : stepOf(code, totp, clock.now());
    return step !== undefined && factors.useStep(teacher, step);
  }

  return {
    secondFactorChallenge: createAuthEndpoint('/second-factor/challenge', { method: 'GET' }, async (ctx) => {
      const { totp, sms } = await factors.of((await challenges.current(ctx)).teacher);
      const methods = [totp && 'totp', sms && smsSender.available && 'sms', 'backup'].filter(Boolean);
      return ctx.json({ methods, phoneEnding: phoneEnding(sms) });
    }),

    secondFactorSendCode: createAuthEndpoint('/second-factor/send-code', { method: 'POST' }, async (ctx) => {
      const { teacher, textCode } = await challenges.current(ctx);
      const { sms } = await factors.of(teacher);
      if (!sms) throw refusal('CONFLICT', 'NO_PHONE', 'This account has no phone number.');
      await smsSender.send(teacher, sms, textCode);
      return ctx.json({});
    }),

    secondFactorVerify: createAuthEndpoint(
      '/second-factor/verify',
      { method: 'POST', body: attempt },
      async (ctx) => {
        const challenge = await challenges.current(ctx);
        await countAttempt(
          rateLimiter,
          challenge.teacher,
          ctx.body.method === 'backup' ? backupCodeLimits : shortCodeLimits,
        );
        if (!(await proves(challenge, ctx.body))) throw wrongCode();
        await resetAttempts(rateLimiter, challenge.teacher, [...shortCodeLimits, ...backupCodeLimits]);
        await challenges.pass(ctx, challenge);
        return ctx.json({});
      },
    ),
  };
}
