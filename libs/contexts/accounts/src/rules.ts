export * from './account/account-events.rules';
export * from './price-plan/billing-events.rules';
export * from './price-plan/billing-state.rules';
export * from './price-plan/plan-limits.rules';
