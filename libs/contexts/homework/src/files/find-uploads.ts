import type { Streams } from '@chalkpost/event-store';
import type { StoredFile } from '@chalkpost/files';
import { Refusal } from '@chalkpost/rules';
import { storageStream } from './removal.rules';
import { fileStream, uploadedFile } from './upload.rules';

export async function findUploads(ids: string[], streams: Streams, teacher: string): Promise<StoredFile[]> {
  await refuseRemoved(streams, teacher, ids);
  return Promise.all([...new Set(ids)].map((id) => streams.read(fileStream, id, teacher).then(uploadedFile)));
}

export async function refuseRemoved(streams: Streams, teacher: string, ids: string[]): Promise<void> {
  if (ids.length === 0) return;
  const removed = await streams.read(storageStream, teacher, teacher);
  if (ids.some((id) => removed.has(id))) throw new FileRemoved();
}

export class FileRemoved extends Refusal {
  constructor() {
    super('file-removed', 'This file has been removed from the storage.');
  }
}

/** Like `findUploads`, for showing them: a removed one is marked, and not refused. */
export async function describeUploads(
  ids: string[],
  streams: Streams,
  teacher: string,
): Promise<(StoredFile & { removed: boolean })[]> {
  if (ids.length === 0) return [];
  const removed = await streams.read(storageStream, teacher, teacher);
  const files = await Promise.all(ids.map((id) => streams.read(fileStream, id, teacher).then(uploadedFile)));
  return files.map((file) => ({ ...file, removed: removed.has(file.id) }));
}
