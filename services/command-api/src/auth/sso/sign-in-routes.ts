import { limits } from '@chalkpost/contract';
import type { BetterAuthPlugin, GenericEndpointContext as Context } from 'better-auth';
import { createAuthEndpoint, getSessionFromCtx, isAPIError } from 'better-auth/api';
import { z } from 'zod';
import { refusal } from '../refusals';
import type { FlowPurpose } from './authorization-flows';
import type { Identity } from './oidc-provider';
import { signInWithIdentity } from './sign-in-with-identity';
import type { SsoDependencies } from './sso-dependencies';

const signInBody = z.object({
  next: z.string().max(2000).optional(),
  timeZone: z.string().max(limits.name).optional(),
});

export function ssoSignInRoutes({
  provider,
  flows,
  identities,
  settings,
}: SsoDependencies): BetterAuthPlugin['endpoints'] {
  // With billing on, a newcomer has no plan that includes single sign-on.
  const maySignUp = !settings.billing;

  async function finish(ctx: Context, purpose: FlowPurpose, identity: Identity): Promise<void> {
    if (purpose.kind === 'sign-in') {
      return signInWithIdentity(ctx, {
        providerId: provider.id,
        identity,
        timeZone: purpose.timeZone,
        maySignUp,
      });
    }
    const current = await getSessionFromCtx(ctx);
    if (current?.session.id !== purpose.sessionId)
      throw refusal('FORBIDDEN', 'SSO_EXPIRED', 'The session has ended.');
    await identities.link(current.user.id, identity);
  }

  return {
    ssoSignIn: createAuthEndpoint('/sso/sign-in', { method: 'POST', body: signInBody }, async (ctx) =>
      ctx.json({ url: await flows.begin(ctx, { kind: 'sign-in', ...ctx.body }) }),
    ),

    ssoCallback: createAuthEndpoint('/sso/callback', { method: 'GET' }, async (ctx) => {
      const query = new URLSearchParams(ctx.query);
      const flow = await flows.end(ctx, query.get('state'));
      if (!flow) {
        const signedIn = await getSessionFromCtx(ctx);
        throw ctx.redirect(`${signedIn ? '/account/security' : '/auth'}?sso=SSO_EXPIRED`);
      }
      const refused = await flows
        .identify(flow, query)
        .then((identity) => finish(ctx, flow.purpose, identity))
        .then(() => undefined, codeOf);
      throw ctx.redirect(redirectTarget(flow.purpose, refused));
    }),
  };
}

function codeOf(error: unknown): string {
  if (isAPIError(error)) return error.body?.code ?? 'SSO_FAILED';
  throw error;
}

/** Always a page of ours, which has the words for each code and checks `next` before following it. */
function redirectTarget(purpose: FlowPurpose, refused?: string): string {
  if (purpose.kind === 'link')
    return `/account/security?${new URLSearchParams({ sso: refused ?? 'LINKED' }).toString()}`;
  const outcome: Record<string, string> | undefined =
    refused === 'SECOND_FACTOR_REQUIRED' ? { tab: 'code' } : refused ? { sso: refused } : undefined;
  return `/auth?${new URLSearchParams({ ...outcome, ...(purpose.next && { next: purpose.next }) }).toString()}`;
}
