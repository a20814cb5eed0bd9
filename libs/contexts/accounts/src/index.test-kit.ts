export * from './account/account-story.test-kit';
