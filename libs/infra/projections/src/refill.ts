import { START, type EventLog, type Position } from '@chalkpost/event-store';

/** The range of the log that must be projected into new read tables before anyone may read them. */
export interface Refill {
  from: Position;
  until: Position;
}

/** Undefined for a new installation, whose one event ties it to the log and shows on no page. */
export async function planRefill(log: EventLog): Promise<Refill | undefined> {
  const [first, second] = await log.readAll(START, 2);
  return first && second && { from: first.position, until: await log.head() };
}

/** An estimate, from 0 to 99. A position is a count of events in Postgres, and of bytes in EventStoreDB. */
export function percentDone({ from, until }: Refill, reached: Position): number {
  if (reached <= from) return 0;
  return Math.min(99, Math.floor((100 * (Number(reached) - Number(from))) / (Number(until) - Number(from))));
}
