import type { Group, NewInstance, Person } from '@chalkpost/api-client';
import { counted } from '@chalkpost/contract';

/** Whom homework is being assigned to. */
export interface Target {
  /** Tells one target from another. */
  id: string;
  audience: Pick<NewInstance, 'personId' | 'groupId' | 'groupIds'>;
  kind: 'person' | 'group';
  name: string;
  /** Someone who is in two of the groups counts twice. */
  size: number;
}

export function personTarget({ id, fullName }: Person): Target {
  return { id, audience: { personId: id }, kind: 'person', name: fullName, size: 1 };
}

export function groupTarget({ id, name, memberCount }: Group): Target {
  return { id, audience: { groupId: id }, kind: 'group', name, size: memberCount };
}

export function groupsTarget(groups: Group[]): Target | undefined {
  if (groups.length < 2) return groups[0] && groupTarget(groups[0]);
  const groupIds = groups.map(({ id }) => id);
  return {
    id: groupIds.join(),
    audience: { groupIds },
    kind: 'group',
    name: groups.map(({ name }) => name).join(', '),
    size: groups.reduce((sum, { memberCount }) => sum + memberCount, 0),
  };
}

export function describeTarget({ audience, kind, name, size }: Target): string {
  if (audience.groupIds) return `${name} (${audience.groupIds.length} groups)`;
  return kind === 'group' ? `${name} (${counted(size, 'student')})` : name;
}
