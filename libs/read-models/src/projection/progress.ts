import type { Database } from '@chalkpost/database';
import { START, type Position } from '@chalkpost/event-store';
import type { Clock } from '@chalkpost/runtime';
import { onAnnouncement } from './announcements';
import { liveTables } from './read-tables';

interface Waiter {
  position: Position;
  release(): void;
}

/** How far the read tables have come, as any process can know it. */
export class Progress {
  private known = START;
  private readonly waiters = new Set<Waiter>();

  private constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  static async watch(database: Database, clock: Clock): Promise<Progress> {
    const progress = new Progress(database, clock);
    await onAnnouncement(database, (announcement) => {
      if (announcement) progress.advanceTo(announcement.position);
      else progress.look().catch(() => undefined);
    });
    await progress.look();
    return progress;
  }

  /** Whether queries show everything up to `position`, waiting for that until `deadline`. */
  async reaches(position: Position, deadline: number): Promise<boolean> {
    if (this.known < position) await this.waitFor(position, deadline);
    // An announcement may have been lost. If the database is away too, the answer is simply no.
    if (this.known < position) await this.look().catch(() => undefined);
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

  private async look(): Promise<void> {
    this.advanceTo(await liveTables.checkpoint.read(this.database.sql));
  }

  private advanceTo(position: Position): void {
    if (position > this.known) this.known = position;
    for (const waiter of this.waiters) if (waiter.position <= this.known) waiter.release();
  }
}
