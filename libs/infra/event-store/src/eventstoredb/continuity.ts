import type { EventMark } from '@chalkpost/database';
import { StoreUnavailable } from '@chalkpost/runtime';
import type { Connection } from './connection';
import { LogWentBack, STORE } from './faults';

/** The events that the log must hold. They are kept in the database, which is not rolled back with the log. */
export interface SeenEvents {
  marks(): Promise<EventMark[]>;
  /** Records a lost event that only this process had seen, so that the loss is still known after a restart. */
  noteLoss(mark: EventMark): Promise<void>;
}

/** A proxy can keep the connection open while the server behind it is replaced, which takes longer than this. */
const TRUSTED_FOR = 2_000;
const MOST_ROUNDS = 3;

/**
 * Detects a log that has been rolled back to an earlier state. Positions alone cannot show that, since the
 * log reuses them as it grows again. Reads wait for the check too: a stream that has lost its last events
 * would seem to have nothing new, and stale cached state would be used.
 */
export class Continuity {
  private newest?: EventMark;
  /** Kept until the log has this event again, since this process's caches may depend on it. */
  private lost?: EventMark;
  private passed?: { connections: number; at: number };
  private checking?: Promise<void>;

  constructor(
    private readonly connection: Connection,
    private readonly seenEvents: SeenEvents,
    /** Asks the log without waiting for this check. */
    private readonly holds: (mark: EventMark) => Promise<boolean>,
  ) {}

  get newestSeen(): string | undefined {
    return this.newest?.position;
  }

  saw({ position, stream, revision, id }: EventMark): void {
    if (position > (this.newest?.position ?? '')) this.newest = { position, stream, revision, id };
  }

  /** Resolves once the check has passed on the current connection. */
  async ensure(): Promise<void> {
    for (let rounds = 0; !this.isTrusted(); rounds++) {
      if (rounds === MOST_ROUNDS)
        throw new StoreUnavailable(STORE, new Error('The connection keeps breaking'));
      await (this.checking ??= this.check().finally(() => (this.checking = undefined)));
    }
  }

  /** Call this after a response that suggests a rollback. */
  async recheck(): Promise<void> {
    await this.checking;
    this.passed = undefined;
    await this.ensure();
  }

  private isTrusted(): boolean {
    const { passed } = this;
    return passed?.connections === this.connection.count && performance.now() - passed.at < TRUSTED_FOR;
  }

  private async check(): Promise<void> {
    const { newest, lost } = this;
    const connections = this.connection.count;
    const isRoutine = this.passed?.connections === connections;
    this.passed = undefined;
    if (lost && !(await this.holds(lost))) throw new LogWentBack();
    const marks = await this.seenEvents.marks().catch((error: unknown) => {
      // Skipping a routine check lets sent mail be recorded while the database is unavailable.
      if (isRoutine) return [];
      throw error;
    });
    const distinct = new Map(marks.map((mark) => [mark.id, mark]));
    if (newest && !distinct.has(newest.id)) distinct.set(newest.id, newest);
    for (const mark of distinct.values()) {
      if (await this.holds(mark)) continue;
      if (mark === newest) await this.seenEvents.noteLoss(mark);
      this.lost = mark;
      throw new LogWentBack();
    }
    this.lost = undefined;
    this.passed = { connections, at: performance.now() };
  }
}
