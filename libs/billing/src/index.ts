export * from './entitlements';
export * from './stripe/connect';
export * from './stripe/portal';
export * from './stripe/prices';
export * from './usage-ledger';
