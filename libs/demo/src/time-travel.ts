import { setTimeout } from 'node:timers/promises';
import { handledUpTo } from '@chalkpost/event-bus';
import type { Stores } from '@chalkpost/host';
import { liveCheckpoint } from '@chalkpost/projections';
import { sql } from 'kysely';
import type { SteppingClock } from './stepping-clock';

/** A class's reminders fall due moments apart, and one step takes them all. */
const ONE_ROUND = 10_000;
const POLL_EVERY = 10;

/** Advances the clock, and stops wherever the notifier has work, so that each mail is sent at its proper time. */
export class TimeTravel {
  constructor(
    private readonly stores: Stores,
    private readonly clock: SteppingClock,
    private readonly stopping: AbortSignal,
  ) {}

  async to(time: number): Promise<void> {
    while (this.clock.now() < time) {
      const next = Math.min(time, (await this.untilIdle()) + ONE_ROUND);
      if (next > this.clock.now()) this.clock.set(next);
      if (next === time) return;
    }
  }

  async toPresent(): Promise<void> {
    await this.to(this.clock.present());
    this.clock.set(Infinity);
    await this.untilIdle();
  }

  /** Advancing the clock while mail is in flight would date it wrongly. Returns when the next job is due. */
  private async untilIdle(): Promise<number> {
    const { log, database } = this.stores;
    for (; ; await setTimeout(POLL_EVERY)) {
      this.stopping.throwIfAborted();
      const planned = await handledUpTo.read(database.sql);
      const { rows } = await sql<{ dueAt: number | null }>`
        select min(due_at) as due_at from due_work`.execute(database.sql);
      const dueAt = rows[0]?.dueAt ?? Infinity;
      // A job stays due until its outcome is in the log, so the head is read after the jobs.
      if (dueAt <= this.clock.now() || planned !== (await log.head())) continue;
      if (planned === (await liveCheckpoint.read(database.sql))) return dueAt;
    }
  }
}
