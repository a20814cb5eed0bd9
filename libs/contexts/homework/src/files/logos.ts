import { createHash } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import { checkedLogo, type Logo } from '@chalkpost/accounts';
import type { Streams } from '@chalkpost/event-store';
import type { FileStore } from '@chalkpost/files';
import { NotFound } from '@chalkpost/rules';
import { fileStream, uploadedFile } from './upload.rules';

/** Refuses an upload that is not the teacher's own, or cannot be a logo. */
export async function logoFromUpload(
  streams: Streams,
  store: FileStore,
  teacher: string,
  fileId: string,
): Promise<{ logo: Logo; picture: Buffer }> {
  const file = checkedLogo(uploadedFile(await streams.read(fileStream, fileId, teacher)));
  const picture = await readLogo(store, teacher, fileId);
  if (!picture) throw new NotFound('File');
  return { logo: { ...file, digest: createHash('sha256').update(picture).digest('hex') }, picture };
}

export async function readLogo(store: FileStore, teacher: string, id?: string): Promise<Buffer | undefined> {
  const content = id === undefined ? undefined : await store.open({ teacher, id });
  return content && buffer(content);
}
