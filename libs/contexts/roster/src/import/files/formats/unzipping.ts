import { Invalid, Refusal, TooLarge } from '@chalkpost/rules';
import { Unzip, UnzipInflate } from 'fflate';

/** Twice what 10,000 people in 30 columns take. */
const MOST_MEGABYTES = 32;
/** Deflate packs about 1,000 to 1 at best, so one step unpacks at most 4 MB. */
const STEP = 4 * 1024;
const MOST_ENTRIES = 2_000;

/** The names of a package's parts have no case, and some programs write them as Windows paths. */
export function partName(path: string): string {
  return path
    .replaceAll('\\', '/')
    .replace(/^\.?\//, '')
    .toLowerCase();
}

/** Returns a function that extracts parts by name. All its calls share one size limit. */
export function unzipper(file: Buffer): (wanted: string[]) => Map<string, Buffer> {
  const unpacked = { bytes: 0 };
  return (wanted) => unzip(file, new Set(wanted), unpacked);
}

/** It counts what really comes out, since the sizes that an archive states can lie. */
function unzip(file: Buffer, wanted: Set<string>, unpacked: { bytes: number }): Map<string, Buffer> {
  const entries = new Map<string, Buffer>();
  let seen = 0;
  let failure: Error | undefined;

  const archive = new Unzip((entry) => {
    if (++seen > MOST_ENTRIES) throw new TooLarge('The workbook has too many parts to read.');
    const name = partName(entry.name);
    if (!wanted.has(name)) return;
    const chunks: Uint8Array[] = [];
    entry.ondata = (error, chunk, final) => {
      if (error) return void (failure ??= error);
      unpacked.bytes += chunk.length;
      chunks.push(chunk);
      if (final) entries.set(name, Buffer.concat(chunks.splice(0)));
    };
    entry.start();
  });
  archive.register(UnzipInflate);

  try {
    for (let at = 0; at < file.length; at += STEP) {
      archive.push(file.subarray(at, at + STEP), at + STEP >= file.length);
      if (failure) throw failure;
      if (unpacked.bytes > MOST_MEGABYTES * 1024 * 1024)
        throw new TooLarge(
          `A workbook can unpack to at most ${MOST_MEGABYTES} MB. Save the sheet with the people as CSV.`,
        );
    }
  } catch (error) {
    throw error instanceof Refusal ? error : damagedWorkbook();
  }
  return entries;
}

export function damagedWorkbook(): Invalid {
  return new Invalid('The workbook is damaged. Open it, and save it again as .xlsx or CSV.');
}
