import type { StreamKind } from '@chalkpost/rules';
import { Set } from 'immutable';

/** It is stored before the files are deleted, so that none is ever gone without it. */
export interface RemovalEvent {
  type: 'FilesRemoved';
  data: { fileIds: string[] };
}

/** For each teacher, the ids of the files that they have removed to make room. */
export const storageStream: StreamKind<Set<string>, RemovalEvent> = {
  name: 'storage',
  initial: Set(),
  evolve: (removed, { data }) => removed.union(data.fileIds),
};

export function recordRemoval(removed: Set<string>, ids: string[]): RemovalEvent[] {
  const fileIds = ids.filter((id) => !removed.has(id));
  return fileIds.length > 0 ? [{ type: 'FilesRemoved', data: { fileIds } }] : [];
}
