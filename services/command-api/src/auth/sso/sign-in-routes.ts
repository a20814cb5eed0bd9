import { limits } from '@chalkpost/contract';
import type { BetterAuthPlugin, GenericEndpointContext as Context } from 'better-auth';
import { createAuthEndpoint, getSessionFromCtx, isAPIError } from 'better-auth/api';
import { z } from 'zod';
import { refusal } from '../refusals';
import { admit } from './admit';
import type { Identity } from './provider';
import type { SsoParts } from './sso-parts';
import type { Errand } from './trips';

const departure = z.object({
  next: z.string().max(2000).optional(),
  timeZone: z.string().max(limits.name).optional(),
});

export function signInRoutes({
  provider,
  trips,
  identities,
  settings,
}: SsoParts): BetterAuthPlugin['endpoints'] {
  // With billing on, a newcomer has no plan that includes single sign-on.
  const maySignUp = !settings.billing;

  async function finish(ctx: Context, errand: Errand, identity: Identity): Promise<void> {
    if (errand.kind === 'sign-in') {
      return admit(ctx, { providerId: provider.id, identity, timeZone: errand.timeZone, maySignUp });
    }
    const current = await getSessionFromCtx(ctx);
    if (current?.session.id !== errand.sessionId)
      throw refusal('FORBIDDEN', 'SSO_EXPIRED', 'The session has ended.');
    await identities.link(current.user.id, identity);
  }

  return {
    ssoSignIn: createAuthEndpoint('/sso/sign-in', { method: 'POST', body: departure }, async (ctx) =>
      ctx.json({ url: await trips.begin(ctx, { kind: 'sign-in', ...ctx.body }) }),
    ),

    ssoCallback: createAuthEndpoint('/sso/callback', { method: 'GET' }, async (ctx) => {
      const query = new URLSearchParams(ctx.query);
      const trip = await trips.end(ctx, query.get('state'));
      if (!trip) {
        const signedIn = await getSessionFromCtx(ctx);
        throw ctx.redirect(`${signedIn ? '/account/security' : '/auth'}?sso=SSO_EXPIRED`);
      }
      const refused = await trips
        .identify(trip, query)
        .then((identity) => finish(ctx, trip.errand, identity))
        .then(() => undefined, codeOf);
      throw ctx.redirect(landing(trip.errand, refused));
    }),
  };
}

function codeOf(error: unknown): string {
  if (isAPIError(error)) return error.body?.code ?? 'SSO_FAILED';
  throw error;
}

/** Always a page of ours, which has the words for each code and checks `next` before following it. */
function landing(errand: Errand, refused?: string): string {
  if (errand.kind === 'link')
    return `/account/security?${new URLSearchParams({ sso: refused ?? 'LINKED' }).toString()}`;
  const outcome: Record<string, string> | undefined =
    refused === 'SECOND_FACTOR_REQUIRED' ? { tab: 'code' } : refused ? { sso: refused } : undefined;
  return `/auth?${new URLSearchParams({ ...outcome, ...(errand.next && { next: errand.next }) }).toString()}`;
}
