import type { AuthDependencies } from '../auth-dependencies';
import type { AuthorizationFlows } from './authorization-flows';
import type { Identities } from './identities';
import type { OidcProvider } from './oidc-provider';

export interface SsoDependencies extends AuthDependencies {
  provider: OidcProvider;
  flows: AuthorizationFlows;
  identities: Identities;
}
