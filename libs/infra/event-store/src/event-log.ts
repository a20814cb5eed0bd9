/**
 * A position in the whole log. It is opaque, but positions of one log compare as strings in log order, and
 * the empty string comes before them all.
 */
export type Position = string;

export const START: Position = '';

/** One append stays under what every EventStoreDB version takes, with room for its framing. */
export const MAX_APPEND_BYTES = 1024 * 1024 - 16 * 1024;

/** An event as the log stores it. The other fields repeat parts of `body`, so that it can be looked up. */
export interface SealedEvent {
  id: string;
  stream: string;
  revision: number;
  type: string;
  /** The envelope as JSON. These exact bytes are what is hashed. */
  body: string;
  hash: string;
}

export interface StoredEvent extends SealedEvent {
  position: Position;
}

/** EventStoreDB also counts an event's type and metadata. */
const BYTES_BESIDE_BODY = 160;

/** How many bytes an event counts towards the limit of an append. */
export function bytesOf({ body }: SealedEvent): number {
  return Buffer.byteLength(body) + BYTES_BESIDE_BODY;
}

/** A page of this size is read, checked and decrypted in a few hundredths of a second. */
export const PAGE_BYTES = 1024 * 1024;

/** Whether a read stopped at one of its bounds, so that more may follow. */
export function isFullPage(events: SealedEvent[], limit: number, bytes: number): boolean {
  return (
    events.length === limit || events.reduce((sum, { body }) => sum + Buffer.byteLength(body), 0) >= bytes
  );
}

export class RevisionConflict extends Error {
  constructor(stream: string) {
    super(`Stream ${stream} is not at the expected revision`);
  }
}

/** The port. It stores bytes in order, and knows nothing of hashes, keys or rules. */
export abstract class EventLog {
  /**
   * Appends to one stream, all or nothing, if the first event's revision is the stream's next. Otherwise it
   * throws `RevisionConflict`. Returns the last event's position, once durable.
   */
  abstract append(events: [SealedEvent, ...SealedEvent[]]): Promise<Position>;

  /**
   * For a restore, while nothing else writes: stores events of any streams, in this order. After a failure,
   * those that were stored are the first ones.
   */
  async load(events: SealedEvent[]): Promise<void> {
    let run: [SealedEvent, ...SealedEvent[]] | undefined;
    let bytes = 0;
    for (const event of events) {
      if (run?.[0].stream === event.stream && bytes + bytesOf(event) <= MAX_APPEND_BYTES) run.push(event);
      else {
        if (run) await this.append(run);
        [run, bytes] = [[event], 0];
      }
      bytes += bytesOf(event);
    }
    if (run) await this.append(run);
  }

  /** With `bytes`, the page ends with the event whose body brings it to that size. */
  abstract readStream(
    stream: string,
    fromRevision: number,
    limit: number,
    bytes?: number,
  ): Promise<StoredEvent[]>;

  /**
   * The events after a position, with `bytes` as in `readStream`. No event ever appears later at or before a
   * position already read.
   */
  abstract readAll(after: Position, limit: number, bytes?: number): Promise<StoredEvent[]>;

  /** The last event's position. */
  abstract head(): Promise<Position>;

  /** Calls back when there may be more to read. Such hints can be lost, so followers also poll. */
  abstract onAppend(listener: () => void): Promise<void>;

  /** Ends whatever connections the adapter has opened itself. */
  close(): Promise<void> {
    return Promise.resolve();
  }
}
