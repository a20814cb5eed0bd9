import { Zip, ZipDeflate, ZipPassThrough } from 'fflate';

export const ZIP_TYPE = 'application/zip';

export interface ZipEntry {
  path: string;
  content: AsyncIterable<Buffer | string> | Iterable<Buffer | string>;
  /** Stored without compression, which is slow and gains nothing for pictures and recordings. */
  asItIs?: boolean;
}

/** Some readers take the names in a zip from DOS to be in its code page, whatever the flags say. */
const FROM_UNIX = { os: 3, attrs: 0o100600 * 2 ** 16 };

/**
 * Respects backpressure. If an entry fails, the central directory is never written, so a partial zip cannot
 * be mistaken for a complete one.
 */
export async function* writeZip(
  entries: AsyncIterable<ZipEntry> | Iterable<ZipEntry>,
  mtime: Date,
): AsyncIterable<Uint8Array> {
  const written: (Uint8Array | Error)[] = [];
  const zip = new Zip((error, chunk) => written.push(error ?? chunk));
  function* drain(): Iterable<Uint8Array> {
    for (const chunk of written.splice(0)) {
      if (chunk instanceof Error) throw chunk;
      if (chunk.length > 0) yield chunk;
    }
  }

  for await (const { path, content, asItIs } of entries) {
    const file = asItIs ? new ZipPassThrough(path) : new ZipDeflate(path, { level: 1 });
    zip.add(Object.assign(file, FROM_UNIX, { mtime }));
    for await (const chunk of content) {
      file.push(typeof chunk === 'string' ? Buffer.from(chunk) : chunk);
      yield* drain();
    }
    file.push(new Uint8Array(), true);
  }
  zip.end();
  yield* drain();
}
