export * from './batcher';
export * from './clock';
export * from './durable-file';
export * from './failures';
export * from './grouping';
export * from './log';
export * from './loop';
export * from './queues';
