export * from './roster/roster-story.test-kit';
