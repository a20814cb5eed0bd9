import { setTimeout as sleep } from 'node:timers/promises';
import type { Database } from '@chalkpost/database';
import type { EventLog } from '@chalkpost/event-store';
import { log as logger } from '@chalkpost/runtime';
import { listFaults } from '../list-faults';
import { LogCheck } from './log-check';

const SHORTEST_PAUSE = 60_000;
/**
 * The pause is this many times as long as the check took, so a longer log is checked less often and costs no
 * more.
 */
const PAUSE_FACTOR = 500;

/**
 * Checks the log periodically, since a disk can corrupt a stream that nobody reads. Its timers do not depend
 * on the date.
 */
export class LogWatch {
  private readonly stopping = new AbortController();
  private running?: Promise<void>;
  /** Settles when the first check has ended. */
  first: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly log: EventLog,
    private readonly database: Database,
  ) {}

  start(): void {
    const first = (this.first = this.runCheck());
    this.running = this.repeat(first);
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    await this.running;
  }

  private async repeat(first: Promise<number>): Promise<void> {
    const { signal } = this.stopping;
    for (let worked = await first; ; worked = await this.runCheck()) {
      const pause = Math.max(SHORTEST_PAUSE, worked * PAUSE_FACTOR);
      await sleep(Math.min(pause, 24 * 60 * 60_000), undefined, { signal, ref: false }).catch(
        () => undefined,
      );
      if (signal.aborted) return;
    }
  }

  /** Returns how long it took. */
  private async runCheck(): Promise<number> {
    const began = performance.now();
    try {
      const check = await LogCheck.begin(this.log, this.database.sql);
      const faults = listFaults(await check.run(() => this.stopping.signal.throwIfAborted()));
      if (faults.length > 0) logger.error({ faults }, 'The event log is damaged. Run "chalkpost verify"');
      return performance.now() - began;
    } catch (err) {
      if (!this.stopping.signal.aborted)
        logger.warn({ err }, 'The event log could not be checked, which will be tried again');
      return 0;
    }
  }
}
