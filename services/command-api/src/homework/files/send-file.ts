import { Readable } from 'node:stream';
import { openWhole, type ByteRange, type FileStore, type StoredFile } from '@chalkpost/files';
import type { OwnedFile } from '@chalkpost/homework';
import { NotFound } from '@chalkpost/rules';
import { log } from '@chalkpost/runtime';
import type { FastifyReply, FastifyRequest } from 'fastify';
import parseRange from 'range-parser';
import { HttpRefusal } from '../../http/problems';
import { fileHeaders } from './file-headers';

/** The one way out for a file, whoever reads it. The caller has checked that they may. */
export async function sendFile(
  reply: FastifyReply,
  store: FileStore,
  file: OwnedFile,
  download = false,
): Promise<void> {
  const range = rangeOf(reply.request, file);
  if (range === 'outside') {
    reply.header('content-range', `bytes */${file.size}`);
    throw new HttpRefusal(416, 'range-outside-file', 'The range lies outside the file');
  }
  const content = reply.request.method === 'HEAD' ? Readable.from([]) : await openWhole(store, file, range);
  if (!content) {
    log.error({ fileId: file.id }, 'A file is missing from the store. Do all services share one?');
    throw new NotFound('File');
  }
  if (range) reply.status(206).header('content-range', `bytes ${range.start}-${range.end}/${file.size}`);
  await reply
    .headers(fileHeaders(file, download))
    .header('content-length', range ? range.end - range.start + 1 : file.size)
    .send(content);
}

/** A request for several ranges, or one that is not understood, gets the whole file, as HTTP allows. */
function rangeOf({ headers }: FastifyRequest, { id, size }: StoredFile): ByteRange | 'outside' | undefined {
  if (!headers.range?.startsWith('bytes=') || (headers['if-range'] ?? `"${id}"`) !== `"${id}"`)
    return undefined;
  // The parser takes a request for more than the whole, counted from the end, as outside the file.
  if (Number(/^bytes=-(\d+)$/.exec(headers.range)?.[1]) > size) return undefined;
  const ranges = parseRange(size, headers.range, { combine: true });
  if (ranges === -1) return 'outside';
  return ranges !== -2 && ranges.length === 1 ? ranges[0] : undefined;
}
