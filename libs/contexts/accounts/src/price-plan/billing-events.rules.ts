/** `past_due`: a payment failed, and Stripe is still trying. `unpaid`: it has stopped trying, or is waiting for a first payment. */
export const subscriptionStatuses = ['active', 'past_due', 'unpaid', 'canceled'] as const;

/** The local copy of a Stripe subscription. */
export interface Subscription {
  subscriptionId: string;
  planId: string;
  /** Per month. It does not change when the price plan's price does. */
  priceCents: number;
  status: (typeof subscriptionStatuses)[number];
  currentPeriodEnd: string;
  /** When it will end, if it has been canceled. */
  cancelAt: string | null;
  /** A change of price plan that waits for its payment. */
  pendingPlanId: string | null;
}

export type SubscriptionChange =
  'started' | 'plan-changed' | 'canceled' | 'reactivated' | 'payment-failed' | 'paid' | 'ended' | 'updated';

/** These are kept in the account's stream. */
export type BillingEvent =
  | { type: 'TrialStarted'; data: { endsAt: string } }
  | { type: 'CustomerCreated'; data: { customerId: string } }
  | { type: 'SubscriptionChanged'; data: Subscription & { change: SubscriptionChange } };
