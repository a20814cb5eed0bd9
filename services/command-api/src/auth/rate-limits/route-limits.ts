import type { BetterAuthOptions } from 'better-auth';
import type { AuthDependencies } from '../auth-dependencies';

/** Set from the connection, and from proxy headers only if the proxy is trusted. A caller's own is overwritten. */
export const CLIENT_ADDRESS = 'x-chalkpost-client';

const perMinute = (max: number): { window: number; max: number } => ({ window: 60, max });

/** By route and client address. A staff room shares one address, so these allow for more than one teacher. */
export function routeLimits({ settings, rateLimiter }: AuthDependencies): BetterAuthOptions['rateLimit'] {
  return {
    enabled: settings.rateLimits,
    customStorage: { consume: (key, rule) => rateLimiter.consume(key, rule) },
    ...perMinute(100),
    customRules: {
      '/sign-in/email': perMinute(10),
      '/sign-up/email': perMinute(10),
      '/request-password-reset': perMinute(5),
      '/send-verification-email': perMinute(5),
      '/reset-password': perMinute(10),
      // The path holds the token, which would be stored as a part of the key.
      '/reset-password/*': false,
      '/change-password': perMinute(10),
      '/change-email': perMinute(5),
      '/change-email/*': perMinute(10),
      '/delete-account': perMinute(10),
      '/api-key/create': perMinute(10),
    },
  };
}
