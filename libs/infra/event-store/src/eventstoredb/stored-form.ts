import type { EventData, Position as LogPosition, RecordedEvent } from '@eventstore/db-client';
import type { Position, SealedEvent, StoredEvent } from '../event-log';

/** The name also distinguishes Chalkpost's events from those of other applications on the server. */
interface Metadata {
  chalkpostHash: string;
}

/** What the server sends for a position that it does not know. */
const UNKNOWN = 2n ** 64n - 1n;
const DIGITS = String(UNKNOWN).length;

/**
 * The server's UI and projections can show only JSON events, but the client parses and re-serializes those.
 * So a body is sent as JSON if the round trip keeps its exact bytes, as it does for all that the codec
 * writes, and as binary otherwise.
 */
export function toEventData({ id, type, body, hash }: SealedEvent): EventData {
  const metadata = { chalkpostHash: hash } satisfies Metadata;
  const data = parseExactly(body);
  return data === undefined
    ? { id, type, metadata, contentType: 'application/octet-stream', data: new Uint8Array(Buffer.from(body)) }
    : { id, type, metadata, contentType: 'application/json', data };
}

/** Returns undefined for system events, link events and other applications' events. */
export function toStored(event: RecordedEvent): StoredEvent | undefined {
  const hash = (event.metadata as Partial<Metadata> | null | undefined)?.chalkpostHash;
  if (typeof hash !== 'string' || event.streamId.startsWith('$') || event.type.startsWith('$'))
    return undefined;
  return {
    id: event.id,
    stream: event.streamId,
    revision: Number(event.revision),
    type: event.type,
    body: event.isJson ? JSON.stringify(event.data) : Buffer.from(event.data).toString(),
    hash,
    position: toPosition(event.position),
  };
}

/**
 * One of the commit and prepare positions is enough. They differ only in the explicit transactions of the old
 * TCP protocol. For an event appended by gRPC, both are its offset in the log.
 */
export function toPosition(position: LogPosition | undefined): Position {
  if (!position || position.commit === UNKNOWN)
    throw new Error(
      'EventStoreDB gave an event without its position. Chalkpost needs version 22.10 or later.',
    );
  return String(position.commit).padStart(DIGITS, '0');
}

export function toLogPosition(position: Position): LogPosition {
  if (position.length !== DIGITS || /\D/.test(position))
    throw new Error(`Position ${position} is not one of EventStoreDB's, so it was taken from another log`);
  return { commit: BigInt(position), prepare: BigInt(position) };
}

function parseExactly(body: string): Record<string, unknown> | undefined {
  try {
    const data = JSON.parse(body) as Record<string, unknown>;
    return JSON.stringify(data) === body ? data : undefined;
  } catch {
    return undefined;
  }
}
