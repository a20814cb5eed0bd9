import type { Settings } from '@chalkpost/config';
import {
  accountStream,
  neverBilled,
  planInForce,
  requireFeature,
  unlimitedPlan,
  type Feature,
  type PricePlan,
  type BillingState,
} from '@chalkpost/domain';
import type { Streams } from '@chalkpost/event-store';
import type { Clock } from '@chalkpost/runtime';

/** What a teacher's plan gives them now. It asks the log, so a payment counts the moment it is recorded. */
export class Entitlements {
  constructor(
    private readonly settings: Settings,
    private readonly streams: Streams,
    private readonly clock: Clock,
  ) {}

  async require(teacher: string, feature: Feature): Promise<void> {
    requireFeature(await this.planOf(teacher), feature);
  }

  async planOf(teacher: string): Promise<PricePlan> {
    if (!this.settings.billing) return unlimitedPlan;
    const account = await this.streams.read(accountStream, teacher, teacher);
    return this.planFor(account ?? { billing: neverBilled });
  }

  /** For an account that has been read already. */
  planFor({ billing }: { billing: BillingState }): PricePlan {
    return this.settings.billing
      ? planInForce(billing, this.settings.plans, this.clock.now())
      : unlimitedPlan;
  }
}
