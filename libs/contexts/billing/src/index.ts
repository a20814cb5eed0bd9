export * from './context';
export * from './stripe/connect';
export * from './stripe/portal';
export * from './stripe/prices';
export * from './subscriptions/billing-queries';
export * from './subscriptions/subscription.rules';
export * from './usage/usage-ledger';
export * from './usage/usage.rules';
