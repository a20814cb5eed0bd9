export * from './duplicates/merges.rules';
export * from './people/addresses.rules';
export * from './people/readers.rules';
export * from './roster/roster-state.rules';
export * from './roster/roster.rules';
