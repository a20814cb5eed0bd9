import type { BillingEvent, BillingState, Subscription, SubscriptionChange } from '@chalkpost/accounts/rules';
import { FREE, TRIAL, type PricePlan } from '@chalkpost/contract';
import { DAY, toIso, withChanges } from '@chalkpost/rules';

export const TRIAL_DAYS = 14;

/** A teacher has one trial, ever. */
export function startTrial({ trialEndsAt }: BillingState, now: number): BillingEvent[] {
  return trialEndsAt ? [] : [{ type: 'TrialStarted', data: { endsAt: toIso(now + TRIAL_DAYS * DAY) } }];
}

/** Brings our copy into line with Stripe's. One that Stripe no longer has at all has ended. */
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

/** A canceled one ends by our own clock. A renewal that we have not heard of takes nothing away. */
export function isInForce({ status, cancelAt }: Subscription, now: number): boolean {
  return (status === 'active' || status === 'past_due') && (!cancelAt || now < Date.parse(cancelAt));
}

export function planInForce(
  { subscription, trialEndsAt }: BillingState,
  plans: PricePlan[],
  now: number,
): PricePlan {
  if (subscription && isInForce(subscription, now)) return planNamed(subscription.planId, plans);
  // A trial's days start with the teacher's first visit. Until then all of it is still to come.
  return planNamed(trialEndsAt && now >= Date.parse(trialEndsAt) ? FREE : TRIAL, plans);
}

/** Whoever pays for a plan that the operator has taken out of the table gets the dearest that is left. */
export function planNamed(id: string, plans: PricePlan[]): PricePlan {
  return (
    plans.find((plan) => plan.id === id) ??
    plans.reduce((dearest, plan) => (plan.priceCents > dearest.priceCents ? plan : dearest))
  );
}
