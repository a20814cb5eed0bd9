import type { BetterAuthPlugin } from 'better-auth';
import type { AuthParts } from '../auth-parts';
import { Identities } from './identities';
import { identityRoutes } from './identity-routes';
import { Provider } from './provider';
import { signInRoutes } from './sign-in-routes';
import type { SsoParts } from './sso-parts';
import { Trips } from './trips';

const column = { type: 'string', required: false, input: false } as const;

/** In place of better-auth's generic OAuth plugin, which waits for the provider at start, with no time-out. */
export function sso(parts: AuthParts): BetterAuthPlugin {
  return {
    id: 'single-sign-on',
    schema: { account: { fields: { label: column, verifiedEmail: column } } },
    init: () => ({ options: { account: { accountLinking: { disableImplicitLinking: true } } } }),
    endpoints: routes(parts),
    rateLimit: [{ pathMatcher: (path) => /^\/sso\/(?!identities$)/.test(path), window: 60, max: 30 }],
  };
}

function routes(shared: AuthParts): BetterAuthPlugin['endpoints'] {
  const { settings, db, clock } = shared;
  if (!settings.oidc) return {};
  const provider = new Provider(settings.oidc, `${settings.publicUrl}/api/auth/sso/callback`);
  const parts: SsoParts = {
    ...shared,
    provider,
    trips: new Trips(provider, clock),
    identities: new Identities(db, provider.id, clock),
  };
  return { ...signInRoutes(parts), ...identityRoutes(parts) };
}
