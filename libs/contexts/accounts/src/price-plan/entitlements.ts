import type { Feature, PricePlan } from '@chalkpost/contract';
import type { BillingState } from './billing-state.rules';
import { requireFeature } from './plan-limits.rules';

/** What a workspace's price plan allows now. Billing implements this. */
export abstract class Entitlements {
  abstract planOf(teacher: string): Promise<PricePlan>;

  /** For an account that has been read already. */
  abstract planFor(account: { billing: BillingState }): PricePlan;

  async require(teacher: string, feature: Feature): Promise<void> {
    requireFeature(await this.planOf(teacher), feature);
  }
}
