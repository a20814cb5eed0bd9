import type { BetterAuthPlugin } from 'better-auth';
import type { AuthDependencies } from '../auth-dependencies';
import { AuthorizationFlows } from './authorization-flows';
import { Identities } from './identities';
import { identityRoutes } from './identity-routes';
import { OidcProvider } from './oidc-provider';
import { ssoSignInRoutes } from './sign-in-routes';
import type { SsoDependencies } from './sso-dependencies';

const column = { type: 'string', required: false, input: false } as const;

/**
 * Signs in through an OpenID Connect provider.
 *
 * better-auth's genericOAuth plugin would break the guarantee that Chalkpost starts while the provider is
 * down: it fetches the discovery document at start, with no time-out. It also has none of the `/sso` routes,
 * and operators have registered `/sso/callback` at their providers.
 */
export function sso(dependencies: AuthDependencies): BetterAuthPlugin {
  return {
    id: 'single-sign-on',
    schema: { account: { fields: { label: column, verifiedEmail: column } } },
    init: () => ({ options: { account: { accountLinking: { disableImplicitLinking: true } } } }),
    endpoints: routes(dependencies),
    rateLimit: [{ pathMatcher: (path) => /^\/sso\/(?!identities$)/.test(path), window: 60, max: 30 }],
  };
}

function routes(shared: AuthDependencies): BetterAuthPlugin['endpoints'] {
  const { settings, db, clock } = shared;
  if (!settings.oidc) return {};
  const provider = new OidcProvider(settings.oidc, `${settings.publicUrl}/api/auth/sso/callback`);
  const dependencies: SsoDependencies = {
    ...shared,
    provider,
    flows: new AuthorizationFlows(provider, clock),
    identities: new Identities(db, provider.id, clock),
  };
  return { ...ssoSignInRoutes(dependencies), ...identityRoutes(dependencies) };
}
