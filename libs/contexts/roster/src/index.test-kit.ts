export * from './people/person-story.test-kit';
export * from './roster/roster-story.test-kit';
