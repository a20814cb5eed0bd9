import type { Instance } from '@chalkpost/api-client';

/** Whom a sending is for: its person, or its groups. */
export function targetName({ person, groups }: Instance): string {
  return person?.fullName ?? (groups.map((group) => group.name).join(', ') || 'Removed recipient');
}
