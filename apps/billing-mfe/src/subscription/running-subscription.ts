import type { CurrentPlan, Subscription } from '@chalkpost/api-client';

/** The subscription that Stripe still keeps going: in force, or waiting for a payment that would bring it back. */
export function runningSubscription({ subscription }: CurrentPlan): Subscription | undefined {
  return subscription && (subscription.isActive || subscription.status === 'unpaid')
    ? subscription
    : undefined;
}
