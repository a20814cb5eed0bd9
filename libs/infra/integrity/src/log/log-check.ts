import { setImmediate } from 'node:timers/promises';
import { hasTable, type Sql } from '@chalkpost/database';
import {
  PAGE_BYTES,
  START,
  type Body,
  type EventLog,
  type Position,
  type StoredEvent,
} from '@chalkpost/event-store';
import { sql } from 'kysely';
import { LRUCache } from 'lru-cache';
import { chainFault, type Link } from './chain';
import { findDamage, saveDamage, type Damage } from './known-damage';
import { lastProjected, projectedAfter } from './projected-events';

const PAGE = 500;
/** Keeps memory flat. The last event of an evicted stream is read again. */
const MOST_TIPS = 50_000;
/** Used for damage that cannot be attributed to a stream. */
const UNKNOWN_STREAM = '';

/** One pass over the log up to a fixed head. It records the first fault of each stream and continues. */
export class LogCheck {
  private readonly tips = new LRUCache<string, Link>({ max: MOST_TIPS });
  private readonly damage = new Map<string, Damage>();

  private constructor(
    private readonly log: EventLog,
    private readonly db: Sql,
    private readonly projected: Position,
    readonly head: Position,
  ) {}

  static async begin(log: EventLog, db: Sql): Promise<LogCheck> {
    // Read before the head, so it can be beyond the head only if the log has lost its last events.
    const projected = await lastProjected(db);
    return new LogCheck(log, db, projected, await log.head());
  }

  get faults(): string[] {
    return [...this.damage.values()].map(({ fault }) => fault);
  }

  /** The events whose stream has shown no fault so far. */
  soundAmong(events: StoredEvent[]): StoredEvent[] {
    return events.filter(({ stream }) => !this.damage.has(stream));
  }

  /**
   * Yields every readable event, including those of damaged streams. Once it ends, `/readyz` shows what was
   * found.
   */
  async *pages(): AsyncIterable<StoredEvent[]> {
    const known = await findDamage(this.db);
    let [after, checked] = [START, START];
    while (after < this.head) {
      const events = (await this.readable(after, PAGE))?.filter(({ position }) => position <= this.head);
      const last = events?.at(-1);
      if (!events || !last) {
        const [next] = await projectedAfter(this.db, after, this.projected, 1);
        if (!next) break;
        after = next.position;
        continue;
      }
      await this.checkPage(events);
      await this.checkNoneLost(events, checked, last.position);
      after = checked = last.position;
      yield events;
      // The embedded database answers without a turn of the event loop, which requests need.
      await setImmediate();
    }
    await this.checkNoneLost([], checked, this.projected);
    if (checked < this.head && this.damage.size === 0)
      this.note({ stream: UNKNOWN_STREAM, revision: 0, fault: 'The log cannot be read to its end.' });
    for (const damage of known) await this.checkStillLost(damage);
    if (known.length > 0 || this.damage.size > 0) await saveDamage(this.db, [...this.damage.values()]);
  }

  /**
   * Reads the whole log, and returns the faults. `see` is called with each page's events from undamaged
   * streams.
   */
  async run(see?: (sound: StoredEvent[]) => void | Promise<void>): Promise<string[]> {
    for await (const page of this.pages()) await see?.(this.soundAmong(page));
    return this.faults;
  }

  /** Undefined if the very next event lies on a page that Postgres finds corrupt. */
  private async readable(after: Position, limit: number): Promise<StoredEvent[] | undefined> {
    try {
      return await this.log.readAll(after, limit, PAGE_BYTES);
    } catch (error) {
      return unlessCorrupt(error) ?? (limit > 1 ? this.readable(after, Math.floor(limit / 2)) : undefined);
    }
  }

  private async checkPage(events: StoredEvent[]): Promise<void> {
    const firstUses = new Map<string, StoredEvent>();
    for (const event of events) {
      if (this.damage.has(event.stream)) continue;
      const body = await this.checkLink(event);
      for (const part of [body?.text, body?.personal])
        if (part && !firstUses.has(part.key)) firstUses.set(part.key, event);
    }
    if (firstUses.size === 0 || !(await hasTable(this.db, 'keys'))) return;
    const { rows } = await sql<{ owner: string }>`
      select owner from keys where owner = any(${[...firstUses.keys()]}::uuid[])`.execute(this.db);
    for (const { owner } of rows) firstUses.delete(owner);
    for (const [owner, { stream, revision }] of firstUses) {
      const fault = `Revision ${revision} of ${stream} does not open: The key of ${owner} is missing and was not erased.`;
      this.note({ stream, revision, fault });
    }
  }

  /** Returns the body, if the event is the next of its stream. */
  private async checkLink(event: StoredEvent): Promise<Body | undefined> {
    const { stream, revision, hash } = event;
    const broken = chainFault(this.tips.get(stream) ?? (await this.readLinkBefore(event)), event);
    if (broken) return this.note({ stream, revision, fault: `In the log, ${broken}.` });
    const body = JSON.parse(event.body) as Body;
    const differing = (['id', 'stream', 'revision', 'type'] as const).find(
      (field) => body[field] !== event[field],
    );
    if (differing) {
      const fault = `Revision ${revision} of ${stream} is filed under another ${differing} than its own.`;
      return this.note({ stream, revision, fault });
    }
    this.tips.set(stream, { revision, hash });
    return body;
  }

  private async readLinkBefore({ stream, revision, position }: StoredEvent): Promise<Link | undefined> {
    const before = revision > 0 ? await this.eventAt(stream, revision - 1) : undefined;
    return before && before.position < position ? before : undefined;
  }

  private async checkNoneLost(events: StoredEvent[], after: Position, upTo: Position): Promise<void> {
    const ids = new Set(events.map(({ id }) => id));
    for (const { id, stream, revision } of await projectedAfter(this.db, after, upTo)) {
      if (ids.has(id)) continue;
      const fault = `Revision ${revision} of ${stream} was in the log, and is there no more.`;
      this.note({ stream, revision, lostId: id, fault });
    }
  }

  /** Rebuilt read tables have never seen the lost event, so the earlier finding must be carried over. */
  private async checkStillLost(damage: Damage): Promise<void> {
    const { stream, revision, lostId } = damage;
    if (lostId && (await this.eventAt(stream, revision))?.id !== lostId) this.note(damage);
  }

  private async eventAt(stream: string, revision: number): Promise<StoredEvent | undefined> {
    return (await this.log.readStream(stream, revision, 1).catch(unlessCorrupt))?.[0];
  }

  private note(damage: Damage): undefined {
    if (!this.damage.has(damage.stream)) this.damage.set(damage.stream, damage);
  }
}

/** Postgres's SQLSTATEs for corrupt data and a corrupt index begin with XX. Any other error is thrown. */
function unlessCorrupt(error: unknown): undefined {
  if (!String((error as NodeJS.ErrnoException).code).startsWith('XX')) throw error;
}
