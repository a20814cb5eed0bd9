import type { Instance } from '@chalkpost/api-client';

/** Whom an instance is for: its person, its chosen people, or its groups. */
export function targetName({
  person,
  people,
  groups,
}: Pick<Instance, 'person' | 'people' | 'groups'>): string {
  const names = people?.names ?? groups.map((group) => group.name);
  const more = people && people.count > names.length ? ` and ${people.count - names.length} more` : '';
  return person?.fullName ?? (names.join(', ') + more || 'Removed recipient');
}
