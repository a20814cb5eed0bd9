export * from './streams.test-kit';
