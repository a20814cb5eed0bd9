import { createHash } from 'node:crypto';
import { formatCount } from '@chalkpost/contract';
import type { EventLog, Position } from '@chalkpost/event-store';
import { pathOf, type FileKey, type FileStore } from '@chalkpost/files';
import type { NamedFile, NamedFiles } from './named-files';

const AT_ONCE = 8;

export interface Measure {
  size: number;
  digest: string;
}

export interface FileFault extends NamedFile {
  fault: string;
}

/** Checks every file that the events up to `head` refer to. `report` is called with the number read so far. */
export async function checkFiles(
  named: NamedFiles,
  { files, log }: { files: FileStore; log: EventLog },
  head: Position,
  report: (files: number) => void = () => undefined,
): Promise<FileFault[]> {
  const faults: FileFault[] = [];
  const waiting = named.all().values();
  let count = 0;
  const readers = Array.from({ length: AT_ONCE }, async () => {
    for (const file of waiting) {
      const fault = fileFault(file, await measureStored(files, file));
      if (fault) faults.push(fault);
      report(++count);
    }
  });
  await Promise.all(readers);
  return named.stillOwed(faults, log, head);
}

/** Undefined if there is no such file. */
export async function measureStored(store: FileStore, key: FileKey): Promise<Measure | undefined> {
  const content = await store.open(key);
  return content && measure(content);
}

export async function measure(
  chunks: AsyncIterable<Buffer>,
  see?: (chunk: Buffer) => Promise<void>,
): Promise<Measure> {
  const hash = createHash('sha256');
  let size = 0;
  for await (const chunk of chunks) {
    hash.update(chunk);
    size += chunk.length;
    await see?.(chunk);
  }
  return { size, digest: hash.digest('hex') };
}

/** A file from before digests were recorded can be checked only by its size. */
export function fileFault(file: NamedFile, found: Measure | undefined): FileFault | undefined {
  const described = (wrong: string): FileFault => ({ ...file, fault: `The file ${pathOf(file)} ${wrong}.` });
  if (!found) return described('is missing');
  if (found.size !== file.size)
    return described(`has ${formatCount(found.size)} bytes, where ${formatCount(file.size)} were stored`);
  if (file.digest && found.digest !== file.digest) return described('is not the one that was stored');
}
