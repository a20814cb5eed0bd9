import type { Message } from 'kafkajs';
import { z } from 'zod';
import { Unreadable, type Notice } from '../event-bus';

const notice = z.object({
  stream: z.string().regex(/^[a-z]+-[\w-]{1,100}$/),
  revision: z.int32().nonnegative(),
  type: z.string(),
});

/** Keyed by stream, so that a stream's messages share a partition and keep their order. */
export function toMessage({ stream, revision, type }: Notice): Message {
  return { key: stream, value: JSON.stringify({ stream, revision, type }) };
}

export function toNotice(value: Buffer | null): Notice {
  try {
    return notice.parse(JSON.parse(String(value)));
  } catch {
    throw new Unreadable('The message is not JSON with a stream, a revision and a type');
  }
}
