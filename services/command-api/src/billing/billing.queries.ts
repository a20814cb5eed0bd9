import { accountOf, Entitlements, type Limit, type Subscription as Known } from '@chalkpost/accounts';
import { getBillingState, isInForce, planNamed, UsageLedger } from '@chalkpost/billing';
import { Settings } from '@chalkpost/config';
import { TRIAL, type PricePlan } from '@chalkpost/contract';
import { Database } from '@chalkpost/database';
import { Streams } from '@chalkpost/event-store';
import { audienceOf, readAudience } from '@chalkpost/homework';
import { monthKey, PlanLimit, readSendTime } from '@chalkpost/rules';
import { Clock } from '@chalkpost/runtime';
import { getUsage, type UsageView } from '@chalkpost/schedules';
import { QueryHandler } from '@nestjs/cqrs';
import { sqlQueryHandler } from '../cqrs/handlers';
import { AccessQuery } from '../cqrs/messages';
import type { Allowance, CurrentPlan, ProposedSending, Subscription } from './billing.dto';

export class GetCurrentPlan extends AccessQuery<void, CurrentPlan> {}
export class GetUsage extends AccessQuery<void, UsageView> {}
export class GetAllowance extends AccessQuery<ProposedSending, Allowance> {}

@QueryHandler(GetCurrentPlan)
class GetCurrentPlanHandler {
  constructor(
    private readonly database: Database,
    private readonly entitlements: Entitlements,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  async execute({ access }: GetCurrentPlan): Promise<CurrentPlan> {
    const billing = await getBillingState(this.database.sql, access);
    const { subscription, customerId, trialEndsAt } = billing;
    const enabled = this.settings.billing !== undefined;
    const plan = this.entitlements.planFor({ billing });
    return {
      enabled,
      plan,
      trialEndsAt: plan.id === TRIAL ? trialEndsAt : null,
      hasCustomer: enabled && customerId !== null,
      subscription:
        enabled && subscription ? describe(subscription, this.settings.plans, this.clock.now()) : null,
    };
  }
}

function describe(known: Known, plans: PricePlan[], now: number): Subscription {
  const { planId, priceCents, status, currentPeriodEnd, cancelAt, pendingPlanId } = known;
  const paymentFailed = status === 'past_due' || status === 'unpaid';
  return {
    planId,
    planName: planNamed(planId, plans).name,
    priceCents,
    status,
    isActive: isInForce(known, now),
    cancelAtPeriodEnd: cancelAt !== null,
    currentPeriodEnd,
    // While a payment is owed, Stripe may end it on any day.
    accessUntil: paymentFailed ? null : cancelAt,
    paymentFailed,
    pendingPlanId,
  };
}

/** It asks the write side's own rule, so that a warning and a refusal cannot disagree. */
@QueryHandler(GetAllowance)
class GetAllowanceHandler {
  constructor(
    private readonly streams: Streams,
    private readonly entitlements: Entitlements,
    private readonly ledger: UsageLedger,
    private readonly clock: Clock,
  ) {}

  async execute({ access, input }: GetAllowance): Promise<Allowance> {
    const {
      personId,
      personIds = [],
      groupId,
      groupIds = groupId ? [groupId] : [],
      scheduledSendDate,
    } = input;
    const isChosen = personId !== undefined || personIds.length + groupIds.length > 0;
    const account = await accountOf(this.streams, access.workspace);
    const askedFor = scheduledSendDate ? readSendTime(scheduledSendDate, account.profile.timeZone) : 0;
    const month = monthKey(Math.max(askedFor, this.clock.now()));
    try {
      await this.ledger.checkRoom(access.workspace, month, this.entitlements.planFor(account), (roster) =>
        isChosen ? audienceOf(readAudience({ personId, personIds, groupIds }, roster), roster).length : 0,
      );
      return { allowed: true, limit: null, detail: null };
    } catch (error) {
      if (!(error instanceof PlanLimit)) throw error;
      return { allowed: false, limit: error.details.limit as Limit, detail: error.message };
    }
  }
}

export const queryHandlers = [
  GetCurrentPlanHandler,
  GetAllowanceHandler,
  sqlQueryHandler(GetUsage, (db, access, _, now) => getUsage(db, access, now)),
];
