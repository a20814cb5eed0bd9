import type { FileKey, FileOwner } from './file-store';

/** All of a teacher's files share a prefix, and so do all of a person's, so that either can be removed whole. */
export function pathOf({ teacher, personId, id }: FileKey): string {
  return joined(personId ? [teacher, 'people', personId, id] : [teacher, 'attachments', id]);
}

export function prefixOf({ teacher, personId }: FileOwner): string {
  return `${joined(personId ? [teacher, 'people', personId] : [teacher])}/`;
}

/** A marker's path never collides with a file's. */
export function markerPath(...steps: string[]): string {
  return joined(['markers', ...steps]);
}

export function isId(step: string): boolean {
  return /^[\w-]+$/.test(step);
}

function joined(steps: string[]): string {
  if (!steps.every(isId)) throw new Error('A file’s key must be made of ids');
  return steps.join('/');
}

/** Returns undefined for a path that is not a file's. */
export function keyAt(path: string): FileKey | undefined {
  const [, teacher, personId, id] = /^([\w-]+)\/(?:attachments|people\/([\w-]+))\/([\w-]+)$/.exec(path) ?? [];
  return teacher && id ? { teacher, id, ...(personId && { personId }) } : undefined;
}
