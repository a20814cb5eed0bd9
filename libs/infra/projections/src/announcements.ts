import { notify, type Database, type Sql } from '@chalkpost/database';
import { parseStreamName, type Envelope, type Position } from '@chalkpost/event-store';
import { groupBy } from '@chalkpost/runtime';

const CHANNEL = 'projected';
/** A Postgres notification holds 8,000 bytes. */
const TEACHERS_AT_ONCE = 50;

export interface Announcement {
  position: Position;
  /** By teacher, the kinds of stream that changed. */
  topics: Record<string, string[]>;
}

/**
 * Notifies every process of what the read tables now show. The notification is delivered only once the
 * transaction commits.
 */
export async function announce(transaction: Sql, events: Envelope[], position: Position): Promise<void> {
  const topics = [...groupBy(events, (event) => event.teacher)].map(
    ([teacher, own]) =>
      [teacher, [...new Set(own.map(({ stream }) => parseStreamName(stream).kind))]] as const,
  );
  // A batch may hold nothing but a deleted account's events, and somebody may still be waiting for its position.
  do {
    const part = Object.fromEntries(topics.splice(0, TEACHERS_AT_ONCE));
    await notify(transaction, CHANNEL, JSON.stringify({ position, topics: part }));
  } while (topics.length > 0);
}

/** Notifies every process that anything may have changed. */
export function announceAll(transaction: Sql): Promise<void> {
  return notify(transaction, CHANNEL);
}

/** The listener gets nothing when anything may have changed, or announcements may have been missed. */
export function onAnnouncement(
  database: Database,
  listener: (announcement?: Announcement) => void,
): Promise<void> {
  return database.listen(CHANNEL, (payload) =>
    listener(payload ? (JSON.parse(payload) as Announcement) : undefined),
  );
}
