export * from './story.test-kit';
