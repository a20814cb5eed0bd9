import type { Person } from '@chalkpost/api-client';

export type Mode = 'move' | 'add' | 'remove';

export interface Change {
  groupId: string;
  join?: string[];
  leave?: string[];
}

export interface Source {
  id: string;
  name: string;
  /** How many of the people are in it. */
  count: number;
}

/** The groups that these people could leave. With `only`, no other than that one. */
export function sourcesOf(people: Person[], only?: string): Source[] {
  const sources = new Map<string, Source>();
  for (const { id, name } of people.flatMap(({ groups }) => groups))
    if (!only || id === only) sources.set(id, { id, name, count: (sources.get(id)?.count ?? 0) + 1 });
  return [...sources.values()].sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
}

/** The groups that they leave without being asked. If anyone is in two of the sources, the teacher must say. */
export function obviousSources(people: Person[], sources: Source[]): string[] {
  const ids = sources.map(({ id }) => id);
  const isInSeveral = ({ groupIds }: Person) => groupIds.filter((id) => ids.includes(id)).length > 1;
  return people.some(isInSeveral) ? [] : ids;
}

/** Names only what differs from now, so that `reversed` undoes exactly this. */
export function changesFor(people: Person[], fromIds: string[], toId: string | undefined): Change[] {
  const those = (groupId: string, isMember: boolean) =>
    people.filter(({ groupIds }) => groupIds.includes(groupId) === isMember).map(({ id }) => id);
  const changes: Change[] = [
    ...(toId ? [{ groupId: toId, join: those(toId, false) }] : []),
    ...fromIds.filter((id) => id !== toId).map((groupId) => ({ groupId, leave: those(groupId, true) })),
  ];
  return changes.filter(({ join, leave }) => (join ?? leave)?.length);
}

export function reversed(changes: Change[]): Change[] {
  return changes.map(({ groupId, join, leave }) => ({ groupId, join: leave, leave: join }));
}

export function affected(people: Person[], changes: Change[]): Person[] {
  const ids = new Set(changes.flatMap(({ join = [], leave = [] }) => [...join, ...leave]));
  return people.filter(({ id }) => ids.has(id));
}
