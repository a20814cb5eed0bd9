import { isOutage } from '@chalkpost/database';
import type { StoredEvent } from '@chalkpost/event-store';
import { listFaults, LogCheck } from '@chalkpost/integrity';
import type { Sources } from '../history/events';
import { HistoryFault } from './fault';

/**
 * Checks the whole log up to its current head, and that every text in it decrypts. Returns the number of
 * events. `report` is called with each page's events from undamaged streams.
 */
export async function verifyLog(
  sources: Sources,
  report: (count: number, sound: StoredEvent[]) => void | Promise<void>,
): Promise<number> {
  const check = await LogCheck.begin(sources.log, sources.db);
  let count = 0;
  for await (const events of check.pages()) {
    const sound = check.soundAmong(events);
    await checkText(sources, sound);
    await report((count += events.length), sound);
  }
  if (check.faults.length > 0) throw new HistoryFault(listFaults(check.faults).join('\n'));
  return count;
}

async function checkText({ codec }: Sources, events: StoredEvent[]): Promise<void> {
  if (await codec.open(events).catch(() => undefined)) return;
  for (const event of events) {
    await codec.open([event]).catch((error: Error) => {
      if (isOutage(error)) throw error;
      throw new HistoryFault(`Revision ${event.revision} of ${event.stream} does not open: ${error.message}`);
    });
  }
}
