import { createHash } from 'node:crypto';
import { Readable } from 'node:stream';
import { finished } from 'node:stream/promises';
import { limits } from '@chalkpost/contract';
import { Invalid, TooLarge } from '@chalkpost/rules';
import { tidyFileName } from './file-name';
import type { FileKey, FileStore } from './file-store';
import { HEAD_BYTES, mediaTypeOf } from './media-type';
import type { StoredFile } from './stored-file.rules';

/**
 * Streams a file into the store, or throws and keeps nothing. After a failure `content` is left open and
 * partly read, since destroying a request would also close the socket for the response.
 */
export function storeFile(
  store: FileStore,
  key: FileKey,
  name: string,
  content: Readable,
): Promise<StoredFile> {
  return measureFile(key.id, name, content, async (checked) => {
    await store.put(key, checked);
    if (await store.isErased(key)) await store.deleteAll(key);
  });
}

/** Reads a file to its end, and returns its description. Without `keep`, the bytes are discarded. */
export async function measureFile(
  id: string,
  givenName: string,
  content: Readable,
  keep = (checked: Readable): Promise<void> => finished(checked.resume()),
): Promise<StoredFile> {
  const name = tidyFileName(givenName);
  const head: Buffer[] = [];
  const hash = createHash('sha256');
  let size = 0;

  async function* measured(): AsyncIterable<Buffer> {
    for await (const chunk of content.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
      if (size < HEAD_BYTES) head.push(Buffer.from(chunk.subarray(0, HEAD_BYTES - size)));
      size += chunk.length;
      refuseLargeFile(name, size);
      hash.update(chunk);
      yield chunk;
    }
    if (size === 0) throw new Invalid(`“${name}” is empty.`);
  }

  // An error on the content must not end the process, even while nothing is reading it.
  content.on('error', () => undefined);
  await keep(Readable.from(measured(), { objectMode: false }));
  const mediaType = await mediaTypeOf(Buffer.concat(head), name);
  return { id, name, mediaType, size, digest: hash.digest('hex') };
}

export function refuseLargeFile(name: string, size: number): void {
  if (size <= limits.fileBytes) return;
  throw new TooLarge(`“${name}” is too large. A file can have at most ${limits.fileBytes / 2 ** 20} MB.`);
}
