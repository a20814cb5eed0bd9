import type {
  Position as LogPosition,
  RecordedEvent,
  ResolvedEvent,
  StreamingRead,
} from '@eventstore/db-client';
import type { StoredEvent } from '../event-log';
import type { Attempt, Connection } from './connection';
import { isError } from './faults';
import { toStored } from './stored-form';

export interface Entry {
  at: LogPosition;
  /** Missing if the event is not ours. */
  event?: StoredEvent;
}

/** One read to its end. A page is shorter than asked only if the server had no more. */
export function readPage(
  connection: Connection,
  open: (attempt: Attempt) => StreamingRead<ResolvedEvent>,
): Promise<Entry[]> {
  return connection.call(async (attempt) => {
    const read = open(attempt);
    // The client emits errors even after the iteration has ended.
    read.on('error', () => undefined);
    attempt.abandoned.addEventListener('abort', () => void read.cancel().catch(() => undefined));

    const page: Entry[] = [];
    try {
      for await (const { event } of read) {
        attempt.heard();
        if (event) page.push(toEntry(event));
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
