import { Invalid, Refusal, TooLarge } from '@chalkpost/rules';
import { Unzip, UnzipInflate } from 'fflate';

/** What to tell the person who sent the zip. */
interface Faults {
  tooManyFiles: string;
  tooLarge: string;
  damaged: string;
}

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

/**
 * Returns a function that extracts files by their `partName`. All its calls share one size limit. It counts what
 * really comes out, since the sizes that an archive states can lie.
 */
export function unzipper(
  file: Buffer,
  mostMegabytes: number,
  faults: Faults,
): (isWanted: (name: string) => boolean) => Map<string, Buffer> {
  let unpackedBytes = 0;
  return (isWanted) => {
    const entries = new Map<string, Buffer>();
    let seen = 0;
    let failure: Error | undefined;

    const archive = new Unzip((entry) => {
      if (++seen > MOST_ENTRIES) throw new TooLarge(faults.tooManyFiles);
      const name = partName(entry.name);
      if (!isWanted(name)) return;
      const chunks: Uint8Array[] = [];
      entry.ondata = (error, chunk, final) => {
        if (error) return void (failure ??= error);
        unpackedBytes += chunk.length;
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
        if (unpackedBytes > mostMegabytes * 1024 * 1024) throw new TooLarge(faults.tooLarge);
      }
    } catch (error) {
      throw error instanceof Refusal ? error : new Invalid(faults.damaged);
    }
    return entries;
  };
}
