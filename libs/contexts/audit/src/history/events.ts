import { setImmediate } from 'node:timers/promises';
import type { Sql } from '@chalkpost/database';
import type { Codec, EventLog, Logged, StoredEvent } from '@chalkpost/event-store';
import type { Access } from '@chalkpost/rules';
import { groupBy } from '@chalkpost/runtime';
import type { DomainEvent } from './all-events';
import { listPlaces, type HistoryFilter, type Place } from './history-queries';

/** The read tables say where a teacher's events are. The events themselves always come from the log. */
export interface Sources {
  log: EventLog;
  codec: Codec;
  db: Sql;
}

export interface Opened {
  stored: StoredEvent;
  event: Logged<DomainEvent>;
}

const PAGE = 200;
/** Reading a few events too many costs less than a second request. */
const LONGEST_GAP = 8;

/** A teacher's events in the log's order, a page at a time. The read tables must have reached `upTo`. */
export async function* eventsOf(
  sources: Sources,
  access: Access,
  filter: HistoryFilter,
): AsyncIterable<Opened> {
  let cursor: string | undefined;
  do {
    const { items, nextCursor } = await listPlaces(
      sources.db,
      access,
      { ...filter, cursor, limit: PAGE },
      'asc',
    );
    yield* await eventsAt(sources, items);
    cursor = nextCursor ?? undefined;
    // The embedded database answers without a turn of the event loop, which other requests need.
    await setImmediate();
  } while (cursor);
}

export async function eventsAt(
  { log, codec }: Sources,
  places: Omit<Place, 'position'>[],
): Promise<Opened[]> {
  const found = new Map<string, StoredEvent>();
  for (const [stream, own] of groupBy(places, (place) => place.stream)) {
    for (const { first, last } of stretchesOf(own.map(({ revision }) => revision)))
      for (const event of await log.readStream(stream, first, last - first + 1)) found.set(event.id, event);
  }
  const stored = places.map((place) => found.get(place.id) ?? isMissing(place));
  const opened = new Map((await codec.open<DomainEvent>(stored)).map((event) => [event.id, event]));
  return stored.map((event) => ({ stored: event, event: opened.get(event.id) ?? isMissing(event) }));
}

function stretchesOf(revisions: number[]): { first: number; last: number }[] {
  const stretches: { first: number; last: number }[] = [];
  for (const revision of revisions.toSorted((a, b) => a - b)) {
    const open = stretches.at(-1);
    if (open && revision - open.last <= LONGEST_GAP) open.last = revision;
    else stretches.push({ first: revision, last: revision });
  }
  return stretches;
}

function isMissing({ stream, revision }: Pick<Place, 'stream' | 'revision'>): never {
  throw new Error(`Revision ${revision} of ${stream} cannot be read from the log. Run chalkpost verify.`);
}
