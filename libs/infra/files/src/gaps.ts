import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import type { ByteRange, FileKey, FileStore } from './file-store';
import type { Gap } from './original.rules';

/** Cutting out a smaller file is not worth another read from the store. */
const SHORTEST_GAP = 1024;
/** Mail clients write 60 to 76 characters a line. Very short lines would only be slow to write again. */
const SHORTEST_LINE = 32;

/**
 * Cuts out of a raw mail message the attachments that are also stored as files. Otherwise each photo would
 * use 2.4 times its size of the quota. It cuts only bytes that `openWhole` restores exactly, so it need not
 * parse the message.
 */
export function withGaps(
  source: Buffer,
  files: { id: string; content: Buffer }[],
): { rest: Buffer; gaps: Gap[] } {
  const pieces: Buffer[] = [];
  const gaps: Gap[] = [];
  let [copied, at] = [0, 0];
  for (const [start, end] of files.length > 0 ? partsOf(source) : []) {
    const body = source.subarray(start, end);
    const lineLength = body.indexOf('\r\n');
    if (body.length < SHORTEST_GAP || lineLength < SHORTEST_LINE) continue;
    const decoded = Buffer.from(body.toString('latin1'), 'base64');
    const file = files.find(({ content }) => content.equals(decoded));
    const encoded = file && inBase64(decoded, lineLength);
    if (!file || !encoded?.equals(body.subarray(0, encoded.length))) continue;
    pieces.push(source.subarray(copied, start));
    at += start - copied;
    copied = start + encoded.length;
    gaps.push({ at, length: encoded.length, fileId: file.id, lineLength });
    if (gaps.length === files.length) break;
  }
  return { rest: Buffer.concat([...pieces, source.subarray(copied)]), gaps };
}

/** Like the store's `open`, with any gaps filled. Undefined also if a file that belongs in one is gone. */
export async function openWhole(
  store: FileStore,
  file: FileKey & { gaps?: Gap[] | null },
  range?: ByteRange,
): Promise<Readable | undefined> {
  if (!file.gaps?.length) return store.open(file, range);
  const read = async (id: string): Promise<Buffer | undefined> => {
    const content = await store.open({ ...file, id });
    return content && buffer(content);
  };
  const rest = await read(file.id);
  if (!rest) return undefined;
  const pieces: Buffer[] = [];
  let copied = 0;
  for (const { at, fileId, lineLength } of file.gaps) {
    const content = await read(fileId);
    if (!content) return undefined;
    pieces.push(rest.subarray(copied, at), inBase64(content, lineLength));
    copied = at;
  }
  const whole = Buffer.concat([...pieces, rest.subarray(copied)]);
  return Readable.from([range ? whole.subarray(range.start, range.end + 1) : whole], { objectMode: false });
}

/** From each blank line to the next line that could be a boundary. */
function* partsOf(source: Buffer): Iterable<[start: number, end: number]> {
  for (let blank = source.indexOf('\r\n\r\n'); blank >= 0;) {
    const boundary = source.indexOf('\r\n--', blank + 2);
    const end = boundary < 0 ? source.length : boundary;
    yield [blank + 4, end];
    blank = source.indexOf('\r\n\r\n', end);
  }
}

function inBase64(content: Buffer, lineLength: number): Buffer {
  const text = content.toString('base64');
  const lines: string[] = [];
  for (let at = 0; at < text.length; at += lineLength) lines.push(text.slice(at, at + lineLength));
  return Buffer.from(lines.join('\r\n'), 'latin1');
}
