import { accountStream, Entitlements, neverBilled, type BillingState } from '@chalkpost/accounts';
import { Settings } from '@chalkpost/config';
import { unlimitedPlan, type PricePlan } from '@chalkpost/contract';
import { Streams } from '@chalkpost/event-store';
import { Clock } from '@chalkpost/runtime';
import { Injectable } from '@nestjs/common';
import { planInForce } from './subscription.rules';

/** Reads the log and not the read tables, so a payment counts as soon as it is recorded. */
@Injectable()
export class PlanEntitlements extends Entitlements {
  constructor(
    private readonly settings: Settings,
    private readonly streams: Streams,
    private readonly clock: Clock,
  ) {
    super();
  }

  async planOf(teacher: string): Promise<PricePlan> {
    if (!this.settings.billing) return unlimitedPlan;
    const account = await this.streams.read(accountStream, teacher, teacher);
    return this.planFor(account ?? { billing: neverBilled });
  }

  planFor({ billing }: { billing: BillingState }): PricePlan {
    return this.settings.billing
      ? planInForce(billing, this.settings.plans, this.clock.now())
      : unlimitedPlan;
  }
}
