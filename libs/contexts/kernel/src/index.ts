export * from './activity.rules';
export * from './event-kinds.rules';
export * from './event-table.rules';
export * from './held-kind';
export * from './phrases.rules';
