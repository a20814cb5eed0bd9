import type { AuthParts } from '../auth-parts';
import type { Identities } from './identities';
import type { Provider } from './provider';
import type { Trips } from './trips';

export interface SsoParts extends AuthParts {
  provider: Provider;
  trips: Trips;
  identities: Identities;
}
