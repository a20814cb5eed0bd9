export * from './addresses';
export * from './status-labels';
export * from './work-status';
