import type { AuthParts } from '../auth-parts';
import type { Challenges } from './challenge';
import type { Factors } from './factors';
import type { Texts } from './texts';

export interface FactorParts extends AuthParts {
  factors: Factors;
  challenges: Challenges;
  texts: Texts;
}
