export * from './checkpoints';
export * from './event-bus';
export * from './kafka/kafka-bus';
export * from './log-bus';
