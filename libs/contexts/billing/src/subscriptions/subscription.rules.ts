import type { BillingEvent, BillingState, Subscription, SubscriptionChange } from '@chalkpost/accounts/rules';
import { FREE, TRIAL, type PricePlan } from '@chalkpost/contract';
import { DAY, toIso, withChanges } from '@chalkpost/rules';

export const TRIAL_DAYS = 14;

/** A teacher has one trial, ever. */
export function startTrial({ trialEndsAt }: BillingState, now: number): BillingEvent[] {
  return trialEndsAt ? [] : [{ type: 'TrialStarted', data: { endsAt: toIso(now + TRIAL_DAYS * DAY) } }];
}

/** Updates the local copy from Stripe's. A subscription that Stripe no longer has counts as ended. */
export function recordSubscription(
  { subscription: before }: BillingState,
  found?: Subscription,
): BillingEvent[] {
  const after = found ?? (before && { ...before, status: 'canceled' as const });
  if (!after || (before && !withChanges(before, after))) return [];
  return [{ type: 'SubscriptionChanged', data: { ...after, change: changeBetween(before, after) } }];
}

function changeBetween(before: Subscription | null, after: Subscription): SubscriptionChange {
  const isSameSubscription = before?.subscriptionId === after.subscriptionId;
  if (!isSameSubscription || before.status !== after.status) {
    if (after.status === 'canceled') return 'ended';
    if (after.status !== 'active') return 'payment-failed';
    return isSameSubscription ? 'paid' : 'started';
  }
  if (before.planId !== after.planId) return 'plan-changed';
  if (before.cancelAt !== after.cancelAt) return after.cancelAt ? 'canceled' : 'reactivated';
  return 'updated';
}

/**
 * A canceled subscription ends by the local clock. Any other stays in force, even if the news of its renewal
 * has not arrived.
 */
export function isInForce({ status, cancelAt }: Subscription, now: number): boolean {
  return (status === 'active' || status === 'past_due') && (!cancelAt || now < Date.parse(cancelAt));
}

export function planInForce(
  { subscription, trialEndsAt }: BillingState,
  plans: PricePlan[],
  now: number,
): PricePlan {
  if (subscription && isInForce(subscription, now)) return planNamed(subscription.planId, plans);
  // A trial starts at the teacher's first visit. Until then it has no end date.
  return planNamed(trialEndsAt && now >= Date.parse(trialEndsAt) ? FREE : TRIAL, plans);
}

/** A subscriber whose price plan the operator has removed gets the most expensive one that is left. */
export function planNamed(id: string, plans: PricePlan[]): PricePlan {
  return (
    plans.find((plan) => plan.id === id) ??
    plans.reduce((dearest, plan) => (plan.priceCents > dearest.priceCents ? plan : dearest))
  );
}
