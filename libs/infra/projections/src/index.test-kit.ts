export * from './story-tables.test-kit';
