export * from './instances/instance-story.test-kit';
