import type { Streams } from '@chalkpost/event-store';
import { storageStream } from '@chalkpost/homework';
import { HttpRefusal } from '../../http/problems';

export async function refuseRemoved(streams: Streams, teacher: string, ids: string[]): Promise<void> {
  if (ids.length === 0) return;
  const removed = await streams.read(storageStream, teacher, teacher);
  if (ids.some((id) => removed.has(id))) throw fileRemoved();
}

export function fileRemoved(): HttpRefusal {
  return new HttpRefusal(410, 'file-removed', 'This file has been removed from the storage.');
}
