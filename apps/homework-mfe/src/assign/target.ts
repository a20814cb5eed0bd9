import type { Group, Person } from '@chalkpost/api-client';
import { counted } from '@chalkpost/ui';

/** Whom homework is being assigned to. */
export interface Target {
  id: string;
  kind: 'person' | 'group';
  name: string;
  size: number;
}

export function personTarget({ id, fullName }: Person): Target {
  return { id, kind: 'person', name: fullName, size: 1 };
}

export function groupTarget({ id, name, memberCount }: Group): Target {
  return { id, kind: 'group', name, size: memberCount };
}

export function describeTarget({ kind, name, size }: Target): string {
  return kind === 'group' ? `${name} (${counted(size, 'student')})` : name;
}
