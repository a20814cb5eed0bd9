import { isDeepStrictEqual } from 'node:util';
import { formatCount } from '@chalkpost/domain';
import type { EventLine, Seal } from '../export/lines';
import { ExportReader, type ExportFile } from './export-reader';
import { HistoryFault } from './fault';

export type { ExportFile, Seal };

export interface Expectations {
  /** Without it, the seal only shows that the file is whole, and not who made it. */
  key?: string;
  onEvent?: (count: number) => void;
}

export async function verifyExport(file: ExportFile, { key, onEvent }: Expectations = {}): Promise<Seal> {
  const lines = ExportReader.read(file);
  let count = 0;
  let next;
  while (!(next = await lines.next()).done) onEvent?.(++count);
  const seal = next.value;
  if (key !== undefined && seal.publicKey !== key)
    throw new HistoryFault(`The seal was made with another key: ${seal.publicKey}.`);
  return seal;
}

export interface Continuity {
  older: Seal;
  /** How many of the older events have lost their personal text since. */
  erased: number;
}

/** Shows that an export begins with every event of an older one, in the same order and with the same words. */
export async function verifyContinues(
  file: ExportFile,
  seal: Seal,
  olderFile: ExportFile,
): Promise<Continuity> {
  const older = await verifyExport(olderFile, { key: seal.publicKey }).catch((error: unknown) => {
    throw error instanceof HistoryFault ? new HistoryFault(`In the older file: ${error.message}`) : error;
  });
  if (older.teacher !== seal.teacher) throw new HistoryFault('The older file is another teacher’s history.');
  if (older.occurredAt > seal.occurredAt)
    throw new HistoryFault(`The file after --since is the newer one, from ${older.occurredAt}.`);

  const lines = ExportReader.read(file);
  let [number, erased] = [0, 0];
  try {
    for await (const before of ExportReader.read(olderFile)) {
      const { done, value: now } = await lines.next();
      number++;
      if (done) {
        const counts = `${formatCount(seal.events)} events, and the older one had ${formatCount(older.events)}`;
        throw new HistoryFault(`Earlier history was removed: this file has ${counts}.`);
      }
      const change = changeOf(before, now);
      if (change) throw new HistoryFault(`Line ${number}: earlier history was rewritten. ${change}`);
      if (before.personal && now.personal === null) erased++;
    }
  } finally {
    await lines.return(seal);
  }
  return { older, erased };
}

function changeOf(before: EventLine, now: EventLine): string | undefined {
  if (before.stored.hash !== now.stored.hash)
    return `The older file has another event here: ${before.type} of ${before.occurredAt}.`;
  if (before.version !== now.version) return undefined;
  const sameText = isDeepStrictEqual(before.text, now.text);
  const samePersonal = now.personal === null || isDeepStrictEqual(before.personal, now.personal);
  if (before.personal === null && !samePersonal) return 'A person who had been erased is back.';
  return sameText && samePersonal ? undefined : 'Its text reads otherwise than in the older file.';
}
