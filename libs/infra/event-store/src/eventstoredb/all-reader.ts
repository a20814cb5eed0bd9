import type { Position as LogPosition } from '@eventstore/db-client';
import { LRUCache } from 'lru-cache';
import { START, type Position, type StoredEvent } from '../event-log';
import type { Connection } from './connection';
import { isInvalidPosition } from './faults';
import { readPage, type Entry } from './read-page';
import { toLogPosition } from './stored-form';

/** While crossing other applications' events, each page grows by the number skipped so far, up to this many. */
const LONGEST_STRIDE = 500;
const FIRST_LOOK_BACK = 4;

/**
 * Finds Chalkpost's events in `$all`, among those of the server and of other applications. The log only grows
 * at its end, so a range that holds no Chalkpost event is cached and never read again. The cache lasts for
 * one connection only, because a rollback that removes only other applications' events cannot be detected.
 */
export class AllReader {
  /** For the position of a Chalkpost event, how far the log after it is known to hold no other. */
  private readonly emptyUntil = new LRUCache<Position, LogPosition>({ max: 256 });
  private lastHead = START;
  private connections = 0;

  constructor(private readonly connection: Connection) {}

  after(position: Position, limit: number, bytes = Infinity): Promise<StoredEvent[]> {
    return this.onOneConnection(() => this.findAfter(position, limit, bytes));
  }

  head(): Promise<Position> {
    return this.onOneConnection(() => this.findHead());
  }

  /** Returns undefined unless a Chalkpost event starts at exactly that position. */
  async at(position: Position): Promise<StoredEvent | undefined> {
    try {
      const [first] = await this.read('forwards', toLogPosition(position), 1);
      return first?.event?.position === position ? first.event : undefined;
    } catch (error) {
      if (isInvalidPosition(error)) return undefined;
      throw error;
    }
  }

  /** If the connection changed during the search, it is repeated with an empty cache. */
  private async onOneConnection<Result>(search: () => Promise<Result>): Promise<Result> {
    if (this.connections !== this.connection.count) this.forget();
    const { connections } = this;
    try {
      const result = await search();
      if (connections === this.connection.count) return result;
    } catch (error) {
      if (!isInvalidPosition(error)) throw error;
    }
    this.forget();
    return search();
  }

  private forget(): void {
    this.connections = this.connection.count;
    this.emptyUntil.clear();
    this.lastHead = START;
  }

  private async findAfter(position: Position, limit: number, bytes: number): Promise<StoredEvent[]> {
    const events: StoredEvent[] = [];
    let size = 0;
    let cursor = this.emptyUntil.get(position) ?? (position === START ? undefined : toLogPosition(position));

    for (let skipped = 0; events.length < limit;) {
      // A forward read includes the event that it starts from.
      const count = 1 + limit - events.length + Math.min(skipped, LONGEST_STRIDE);
      const page = await this.read('forwards', cursor ?? 'start', count, bytes - size);
      for (const { at, event } of page) {
        if (cursor && !isAfter(at, cursor)) continue;
        cursor = at;
        if (!event) skipped++;
        else if (events.push(event) === limit || (size += Buffer.byteLength(event.body)) >= bytes)
          return events;
      }
      if (cursor) this.noteEmpty(events.at(-1)?.position ?? position, cursor);
      if (page.length < count) break;
    }
    return events;
  }

  private async findHead(): Promise<Position> {
    const known = this.lastHead;
    const knownUntil = this.emptyUntil.get(known);
    let end: LogPosition | undefined;
    let head: Position | undefined;
    let cursor: LogPosition | undefined;

    for (let count = FIRST_LOOK_BACK; head === undefined; count = Math.min(count * 4, LONGEST_STRIDE)) {
      // A backward read starts just before its position.
      const page = await this.read('backwards', cursor ?? 'end', count);
      end ??= page[0]?.at;
      cursor = page.at(-1)?.at;
      const stop = page.find(({ at, event }) => event ?? (knownUntil && !isAfter(at, knownUntil)));
      if (stop) head = stop.event?.position ?? known;
      else if (page.length < count) head = START;
    }
    if (end) this.noteEmpty(head, end);
    this.lastHead = head;
    return head;
  }

  private noteEmpty(after: Position, until: LogPosition): void {
    const known = this.emptyUntil.get(after);
    if (!known || isAfter(until, known)) this.emptyUntil.set(after, until);
  }

  private read(
    direction: 'forwards' | 'backwards',
    fromPosition: LogPosition | 'start' | 'end',
    maxCount: number,
    bytes?: number,
  ): Promise<Entry[]> {
    return readPage(
      this.connection,
      ({ client, options }) => client.readAll({ ...options, direction, fromPosition, maxCount }),
      bytes,
      typeof fromPosition === 'string' ? undefined : fromPosition,
    );
  }
}

function isAfter(a: LogPosition, b: LogPosition): boolean {
  return a.commit === b.commit ? a.prepare > b.prepare : a.commit > b.commit;
}
