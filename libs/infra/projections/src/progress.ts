import type { Database } from '@chalkpost/database';
import { START, type Position } from '@chalkpost/event-store';
import type { Clock } from '@chalkpost/runtime';
import { onAnnouncement } from './announcements';
import { ReadTables } from './read-tables';

interface Waiter {
  position: Position;
  release(): void;
}

/** How far the read tables have been projected. It works in any process. */
export class Progress {
  private known = START;
  /** The position at which the last refill ended, or will end. Until it is reached, the tables count as empty. */
  private wholeAt = START;
  /** Saves each request a query. Anything that replaces the tables announces it, which resets this. */
  private isKnownWhole = false;
  private replacements = 0;
  private readonly waiters = new Set<Waiter>();

  private constructor(
    private readonly database: Database,
    private readonly tables: ReadTables,
    private readonly clock: Clock,
  ) {}

  static async watch(database: Database, tables: ReadTables, clock: Clock): Promise<Progress> {
    const progress = new Progress(database, tables, clock);
    await onAnnouncement(database, (announcement) => {
      if (announcement) progress.advanceTo(announcement.position);
      else progress.reload().catch(() => undefined);
    });
    await progress.reload();
    return progress;
  }

  /** While the tables are being refilled, how many percent of that is done. Ordinary lag does not count. */
  async refilling(): Promise<number | undefined> {
    if (this.isKnownWhole) return undefined;
    const { replacements } = this;
    const percent = await this.tables.refillPercent(this.database.sql);
    this.isKnownWhole = percent === undefined && replacements === this.replacements;
    return percent;
  }

  /** Whether queries show everything up to `position`, waiting for that until `deadline`. */
  async reaches(wanted: Position, deadline: number): Promise<boolean> {
    const position = wanted > this.wholeAt ? wanted : this.wholeAt;
    if (this.known < position) await this.waitFor(position, deadline);
    // An announcement may have been lost. If the database is unavailable too, the result is simply false.
    if (this.known < position) await this.readCheckpoint().catch(() => undefined);
    return this.known >= position;
  }

  private waitFor(position: Position, deadline: number): Promise<void> {
    return new Promise((resolve) => {
      const release = (): void => {
        cancel();
        this.waiters.delete(waiter);
        resolve();
      };
      const waiter = { position, release };
      const cancel = this.clock.at(deadline, release);
      this.waiters.add(waiter);
    });
  }

  private async reload(): Promise<void> {
    this.replacements++;
    this.isKnownWhole = false;
    const until = (await this.tables.findRefill(this.database.sql))?.until ?? START;
    if (until > this.wholeAt) [this.wholeAt, this.known] = [until, START];
    await this.readCheckpoint();
  }

  private async readCheckpoint(): Promise<void> {
    this.advanceTo(await this.tables.checkpoint.read(this.database.sql));
  }

  private advanceTo(position: Position): void {
    if (position > this.known) this.known = position;
    for (const waiter of this.waiters) if (waiter.position <= this.known) waiter.release();
  }
}
