import type {
  Position as LogPosition,
  RecordedEvent,
  ResolvedEvent,
  StreamingRead,
} from '@eventstore/db-client';
import type { StoredEvent } from '../event-log';
import type { Attempt, Caller } from './connection';
import { isError } from './faults';
import { toStored } from './stored-form';

export interface Entry {
  at: LogPosition;
  /** Absent if the event is not Chalkpost's. */
  event?: StoredEvent;
}

/**
 * Reads one page. It is shorter than requested only if the server had no more, or once it has `bytes`. The
 * event at `seen`, where a read of the whole log starts, does not count towards `bytes`.
 */
export function readPage(
  connection: Caller,
  open: (attempt: Attempt) => StreamingRead<ResolvedEvent>,
  bytes = Infinity,
  seen?: LogPosition,
): Promise<Entry[]> {
  return connection.call(async (attempt) => {
    const read = open(attempt);
    // The client emits errors even after the iteration has ended.
    read.on('error', () => undefined);
    attempt.abandoned.addEventListener('abort', () => void read.cancel().catch(() => undefined));

    const page: Entry[] = [];
    let size = 0;
    try {
      for await (const { event } of read) {
        attempt.onData();
        if (!event) continue;
        const entry = toEntry(event);
        page.push(entry);
        if (seen && entry.at.commit === seen.commit && entry.at.prepare === seen.prepare) continue;
        size += Buffer.byteLength(entry.event?.body ?? '');
        if (size < bytes) continue;
        void read.cancel().catch(() => undefined);
        break;
      }
    } catch (error) {
      if (!isError(error, 'stream-not-found')) throw error;
    }
    return page;
  });
}

function toEntry(event: RecordedEvent): Entry {
  return { at: event.position as LogPosition, event: toStored(event) };
}
