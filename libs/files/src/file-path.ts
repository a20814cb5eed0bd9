import type { FileKey } from './file-store';

/** All of a teacher's files share a prefix, and so do all of a person's, so that either can be removed whole. */
export function pathOf({ teacher, personId, id }: FileKey): string {
  const steps = personId ? [teacher, 'people', personId, id] : [teacher, 'attachments', id];
  if (!steps.every((step) => /^[\w-]+$/.test(step))) throw new Error('A file’s key must be made of ids');
  return steps.join('/');
}

/** Undefined for whatever else is in the store. */
export function keyAt(path: string): FileKey | undefined {
  const [, teacher, personId, id] = /^([\w-]+)\/(?:attachments|people\/([\w-]+))\/([\w-]+)$/.exec(path) ?? [];
  return teacher && id ? { teacher, id, ...(personId && { personId }) } : undefined;
}
