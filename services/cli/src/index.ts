export * from './start';
export * from './stripe-setup';
