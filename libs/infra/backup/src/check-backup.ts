import { chainHash, NO_HASH, type SealedEvent } from '@chalkpost/event-store';
import { ofDamagedData } from './format/faults';
import { noTotals, type Backup, type Totals } from './format/records';

export type Report = (soFar: Totals) => void;

/** The tips of this many streams take about 20 MB. */
const STREAMS_AT_A_TIME = 100_000;

/** Reads the backup to its end, which proves that it is complete and unchanged. */
async function readThrough(
  backup: Backup,
  report: Report,
  onEvent: (event: SealedEvent) => void,
): Promise<Totals> {
  const totals = noTotals();
  for await (const { label, content } of backup.records()) {
    if (label.kind === 'events') {
      const events = JSON.parse(content.toString()) as SealedEvent[];
      events.forEach(onEvent);
      totals.events += events.length;
    }
    if (label.kind === 'file' && label.last) totals.files++;
    if (label.kind === 'end' && label.faults) throw ofDamagedData(label.faults);
    if (label.kind === 'end') totals.rows = label.rows;
    report(totals);
  }
  return totals;
}

/**
 * Also verifies each stream's hash chain. To keep memory flat, a backup with many streams is read in several
 * passes.
 */
export async function checkBackup(
  backup: Backup,
  report: Report,
  atATime = STREAMS_AT_A_TIME,
): Promise<Totals> {
  let checked = 0;
  for (let from = 0; ; from += atATime) {
    const tips = new Map<string, string>();
    let streams = 0;
    const totals = await readThrough(backup, report, (event) => {
      if (event.revision === 0 && streams++ >= from && tips.size < atATime) tips.set(event.stream, NO_HASH);
      const tip = tips.get(event.stream);
      if (tip === undefined) return;
      if (chainHash(tip, event.body) !== event.hash)
        throw ofDamagedData([`The hash chain of ${event.stream} breaks at revision ${event.revision}.`]);
      tips.set(event.stream, event.hash);
      checked++;
    });
    if (from + atATime < streams) continue;
    if (checked !== totals.events) throw ofDamagedData(['Its log has a stream that lacks its first event.']);
    return totals;
  }
}
