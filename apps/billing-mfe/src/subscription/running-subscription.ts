import type { CurrentPlan, Subscription } from '@chalkpost/api-client';

/** The subscription that has not ended at Stripe: active, or waiting for a payment that would restore it. */
export function runningSubscription({ subscription }: CurrentPlan): Subscription | undefined {
  return subscription && (subscription.isActive || subscription.status === 'unpaid')
    ? subscription
    : undefined;
}
