import type { Instance } from '@chalkpost/api-client';

/** Whom an instance is for: its person, or its groups. */
export function targetName({ person, groups }: Instance): string {
  return person?.fullName ?? (groups.map((group) => group.name).join(', ') || 'Removed recipient');
}
