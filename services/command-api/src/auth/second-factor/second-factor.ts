import type { BetterAuthPlugin } from 'better-auth';
import type { AuthDependencies } from '../auth-dependencies';
import { Challenges } from './challenge';
import { Factors } from './factors';
import { managementRoutes } from './management-routes';
import type { SecondFactorDependencies } from './second-factor-dependencies';
import { setUpRoutes } from './set-up-routes';
import { secondFactorSignInRoutes } from './sign-in-routes';
import { SmsSender } from './sms-sender';

/**
 * Asks for a code before any session is stored.
 *
 * better-auth's twoFactor plugin would break two guarantees. It asks only on a fixed list of password routes,
 * so single sign-on would skip the code. It does not record a used TOTP code, so one could be used twice. Its
 * table also keeps backup codes in a form that can be read back, where ours has keyed hashes.
 */
export function secondFactor(shared: AuthDependencies): BetterAuthPlugin {
  const { settings, secret, db, clock, rateLimiter } = shared;
  const dependencies: SecondFactorDependencies = {
    ...shared,
    factors: new Factors(db, secret),
    challenges: new Challenges(clock),
    smsSender: new SmsSender(settings.sms, rateLimiter, secret),
  };
  return {
    id: 'second-factor',
    schema: { authFactors: { fields: { userId: { type: 'string' } } } },
    init: (auth) => ({
      options: {
        databaseHooks: {
          session: {
            create: { before: ({ userId }, ctx) => dependencies.challenges.guard(auth, userId, ctx) },
          },
        },
      },
    }),
    endpoints: {
      ...secondFactorSignInRoutes(dependencies),
      ...setUpRoutes(dependencies),
      ...managementRoutes(dependencies),
    },
    rateLimit: [
      { pathMatcher: (path) => /^\/second-factor\/(?!status$|challenge$)/.test(path), window: 60, max: 20 },
    ],
  };
}
