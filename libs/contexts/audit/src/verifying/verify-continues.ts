import { isDeepStrictEqual } from 'node:util';
import { formatCount } from '@chalkpost/contract';
import type { Fact } from '@chalkpost/rules';
import type { EventLine, Seal } from '../export/lines';
import { allEvents } from '../history/all-events';
import { withoutNotes } from '../history/without-notes';
import { withoutTokens } from '../history/without-tokens';
import { ExportReader, type ExportFile } from './export-reader';
import { HistoryFault } from './fault';
import { verifyExport } from './verify-export';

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
  const older = await verifyOlder(olderFile, seal);
  const lines = ExportReader.read(file);
  /** By person, the first line that has lost its text. */
  const firstLosses = new Map<unknown, number>();
  const erasures = new Set<unknown>();
  const next = async (): Promise<EventLine | undefined> => {
    const { done, value } = await lines.next();
    if (done) return undefined;
    if (value.type === 'ErasureRequested') erasures.add(value.data.personId);
    return value;
  };

  let [number, erased] = [0, 0];
  try {
    for await (const before of ExportReader.read(olderFile)) {
      const now = (await next()) ?? isShorter(seal, older);
      compare(before, now, ++number);
      if (!before.personal || now.personal !== null) continue;
      erased++;
      const { personId } = now.data;
      if (!firstLosses.has(personId)) firstLosses.set(personId, number);
    }
    for (const [personId, line] of firstLosses) {
      while (!erasures.has(personId)) if (!(await next())) isUnexplained(line);
    }
  } finally {
    await lines.return(seal);
  }
  return { older, erased };
}

async function verifyOlder(olderFile: ExportFile, seal: Seal): Promise<Seal> {
  const older = await verifyExport(olderFile, { key: seal.publicKey }).catch((error: unknown) => {
    throw error instanceof HistoryFault ? new HistoryFault(`In the older file: ${error.message}`) : error;
  });
  if (older.teacher !== seal.teacher) throw new HistoryFault('The older file is another teacher’s history.');
  if (older.occurredAt > seal.occurredAt)
    throw new HistoryFault(`The file after --since is the newer one, from ${older.occurredAt}.`);
  return older;
}

function compare(older: EventLine, newer: EventLine, number: number): void {
  // An auditor's export has no notes, so notes can be compared only where both files show them.
  const comparable = (line: EventLine): EventLine =>
    older.notesWithheld || newer.notesWithheld ? { ...line, personal: withoutNotes(line.personal) } : line;
  const [before, now] = [comparable(older), comparable(newer)];
  const change =
    before.stored.hash !== now.stored.hash
      ? `The older file has another event here: ${before.type} of ${before.occurredAt}.`
      : before.version === now.version
        ? changeOf(before, now)
        : changeOf(inNewestShape(before, number), inNewestShape(now, number));
  if (change) throw new HistoryFault(`Line ${number}: earlier history was rewritten. ${change}`);
}

/** A line whose version is unknown to this release could say anything, so it fails. */
function inNewestShape(line: EventLine, number: number): Fact {
  const { type, version } = line;
  if (allEvents.find(type) && version <= allEvents.versionOf(type)) return allEvents.upcast(line, version);
  throw new HistoryFault(
    `Line ${number}: it takes a newer Chalkpost to compare ${type} of version ${version}.`,
  );
}

function changeOf(before: Fact, now: Fact): string | undefined {
  if (before.personal === null && now.personal !== null) return 'A person who had been erased is back.';
  const isSame =
    isDeepStrictEqual([before.type, before.data], [now.type, now.data]) &&
    readsAlike(before.text, now.text) &&
    (now.personal === null || readsAlike(before.personal, now.personal));
  return isSame ? undefined : 'Its text reads otherwise than in the older file.';
}

/** The older file may show a token that this release hides. */
function readsAlike(before: unknown, now: unknown): boolean {
  return isDeepStrictEqual(before, now) || isDeepStrictEqual(withoutTokens(before), now);
}

function isShorter(seal: Seal, older: Seal): never {
  const counts = `${formatCount(seal.events)} events, and the older one had ${formatCount(older.events)}`;
  throw new HistoryFault(`Earlier history was removed: this file has ${counts}.`);
}

function isUnexplained(number: number): never {
  throw new HistoryFault(
    `Line ${number}: its text is gone, and the file records no erasure of that person. ` +
      'If they were erased while it was being written, export again.',
  );
}
