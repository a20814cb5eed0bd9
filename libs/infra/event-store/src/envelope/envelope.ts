import type { Access, Fact } from '@chalkpost/rules';
import type { Position } from '../event-log';

/** Why a command was given. All the events of one command share it. */
interface Trace {
  /** Shared by everything that followed from one request. */
  correlationId: string;
  /** The request or the event that led directly to this one. */
  causationId: string;
  commandId: string;
  /** A keyed digest of the request's body, if the caller may repeat the request. */
  requestDigest?: string;
}

/** Who gives a command, and why. */
export interface Origin extends Access, Trace {}

export interface Envelope extends Trace {
  /** The workspace's id. */
  teacher: string;
  /** The user's id. */
  actor: string;
  id: string;
  stream: string;
  revision: number;
  type: string;
  version: number;
  occurredAt: string;
}

export interface Encrypted {
  /** The id of the person or teacher whose key decrypts it. */
  key: string;
  ciphertext: string;
}

/** What `SealedEvent.body` holds. */
export interface Body extends Envelope {
  data: object;
  text?: Encrypted;
  personal?: Encrypted;
}

/** An event as readers get it: decrypted, and in its newest shape. */
export type Logged<Event extends Fact> = Event & Envelope & { position: Position };

export function streamName(kind: { name: string }, id: string): string {
  return `${kind.name}-${id}`;
}

export function parseStreamName(stream: string): { kind: string; id: string } {
  const dash = stream.indexOf('-');
  return { kind: stream.slice(0, dash), id: stream.slice(dash + 1) };
}
