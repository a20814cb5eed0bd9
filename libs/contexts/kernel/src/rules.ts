export * from './activity.rules';
export * from './event-kinds.rules';
export * from './event-table.rules';
export * from './phrases.rules';
