import type { Message } from 'kafkajs';
import { z } from 'zod';
import { Unreadable, type EventRef } from '../event-bus';

const eventRef = z.object({
  stream: z.string().regex(/^[a-z]+-[\w-]{1,100}$/),
  revision: z.int32().nonnegative(),
  type: z.string(),
});

/** Keyed by stream, so that a stream's messages share a partition and keep their order. */
export function toMessage({ stream, revision, type }: EventRef): Message {
  return { key: stream, value: JSON.stringify({ stream, revision, type }) };
}

export function toEventRef(value: Buffer | null): EventRef {
  try {
    return eventRef.parse(JSON.parse(String(value)));
  } catch {
    throw new Unreadable('The message is not JSON with a stream, a revision and a type');
  }
}
