import type { AuthDependencies } from '../auth-dependencies';
import type { Challenges } from './challenge';
import type { Factors } from './factors';
import type { SmsSender } from './sms-sender';

export interface SecondFactorDependencies extends AuthDependencies {
  factors: Factors;
  challenges: Challenges;
  smsSender: SmsSender;
}
