import type { BillingEvent, Subscription } from './billing-events.rules';

/** Everything that decides a teacher's price plan. */
export interface BillingState {
  trialEndsAt: string | null;
  customerId: string | null;
  subscription: Subscription | null;
}

export const neverBilled: BillingState = { trialEndsAt: null, customerId: null, subscription: null };

export function evolveBilling(billing: BillingState, event: BillingEvent): BillingState {
  if (event.type === 'TrialStarted') return { ...billing, trialEndsAt: event.data.endsAt };
  if (event.type === 'CustomerCreated') return { ...billing, ...event.data };
  return { ...billing, subscription: subscriptionIn(event) };
}

export function subscriptionIn({
  data,
}: Extract<BillingEvent, { type: 'SubscriptionChanged' }>): Subscription {
  const { subscriptionId, planId, priceCents, status, currentPeriodEnd, cancelAt, pendingPlanId } = data;
  return { subscriptionId, planId, priceCents, status, currentPeriodEnd, cancelAt, pendingPlanId };
}
