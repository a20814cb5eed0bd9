import type { BetterAuthPlugin } from 'better-auth';
import type { AuthParts } from '../auth-parts';
import { Challenges } from './challenge';
import type { FactorParts } from './factor-parts';
import { Factors } from './factors';
import { setUpRoutes } from './set-up-routes';
import { signInRoutes } from './sign-in-routes';
import { Texts } from './texts';
import { upkeepRoutes } from './upkeep-routes';

/** In place of better-auth's own plugin, which asks only on a list of password routes. This one guards the making of sessions. */
export function secondFactor(shared: AuthParts): BetterAuthPlugin {
  const { settings, secret, db, clock, tally } = shared;
  const parts: FactorParts = {
    ...shared,
    factors: new Factors(db, secret),
    challenges: new Challenges(clock),
    texts: new Texts(settings.sms, tally, secret),
  };
  return {
    id: 'second-factor',
    schema: { authFactors: { fields: { userId: { type: 'string' } } } },
    init: (auth) => ({
      options: {
        databaseHooks: {
          session: { create: { before: ({ userId }, ctx) => parts.challenges.guard(auth, userId, ctx) } },
        },
      },
    }),
    endpoints: { ...signInRoutes(parts), ...setUpRoutes(parts), ...upkeepRoutes(parts) },
    rateLimit: [
      { pathMatcher: (path) => /^\/second-factor\/(?!status$|challenge$)/.test(path), window: 60, max: 20 },
    ],
  };
}
