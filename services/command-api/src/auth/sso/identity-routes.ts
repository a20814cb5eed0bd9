import { PlanLimit } from '@chalkpost/rules';
import type { BetterAuthPlugin } from 'better-auth';
import { createAuthEndpoint, sensitiveSessionMiddleware } from 'better-auth/api';
import { z } from 'zod';
import { hasPassword, proveOwnership, withPassword } from '../passwords/prove-ownership';
import { refusal } from '../refusals';
import type { SsoDependencies } from './sso-dependencies';

const use = [sensitiveSessionMiddleware];

export function identityRoutes({
  flows,
  identities,
  clock,
  entitlements,
}: SsoDependencies): BetterAuthPlugin['endpoints'] {
  return {
    ssoIdentities: createAuthEndpoint('/sso/identities', { method: 'GET', use }, async (ctx) =>
      ctx.json({
        items: await identities.of(ctx.context.session.user.id),
        hasPassword: await hasPassword(ctx, ctx.context.session.user.id),
      }),
    ),

    ssoLink: createAuthEndpoint('/sso/link', { method: 'POST', body: withPassword, use }, async (ctx) => {
      const { user, session } = ctx.context.session;
      await entitlements.require(user.id, 'sso').catch(inAuthForm);
      await proveOwnership(ctx, session, ctx.body.password, clock);
      return ctx.json({ url: await flows.begin(ctx, { kind: 'link', sessionId: session.id }) });
    }),

    ssoUnlink: createAuthEndpoint(
      '/sso/unlink',
      { method: 'POST', body: withPassword.extend({ id: z.uuid() }), use },
      async (ctx) => {
        await proveOwnership(ctx, ctx.context.session.session, ctx.body.password, clock);
        await identities.unlink(ctx.context.session.user.id, ctx.body.id);
        return ctx.json({});
      },
    ),
  };
}

/** better-auth would log any other error as a failure. */
function inAuthForm(error: unknown): never {
  throw error instanceof PlanLimit ? refusal('PAYMENT_REQUIRED', 'PLAN_FEATURE', error.message) : error;
}
