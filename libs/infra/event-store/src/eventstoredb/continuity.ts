import type { EventMark } from '@chalkpost/database';
import { StoreUnavailable } from '@chalkpost/runtime';
import type { Connection } from './connection';
import { LogWentBack, STORE } from './faults';

/** The database, which does not go back with the log, and so knows what the log must hold. */
export interface Witness {
  marks(): Promise<EventMark[]>;
  /** For an event that only this process knew of. A restart must not forget that it is missing. */
  noteLoss(mark: EventMark): Promise<void>;
}

/** A proxy can keep our connection open while the server behind it is replaced, which takes longer than this. */
const TRUSTED_FOR = 2_000;
const MOST_ROUNDS = 3;

/**
 * Notices a log that has been put back to an earlier state. Positions alone cannot show that, since the log hands
 * them out again as it grows. Every call waits for the check, reads too: a stream that has lost its end only seems
 * to have nothing new, and cached state would stand in for it.
 */
export class Continuity {
  private newest?: EventMark;
  /** It stays until the log has it again, since this process's caches may rest on it. */
  private lost?: EventMark;
  private passed?: { connections: number; at: number };
  private checking?: Promise<void>;

  constructor(
    private readonly connection: Connection,
    private readonly witness: Witness,
    /** Asks the log without waiting for this check. */
    private readonly holds: (mark: EventMark) => Promise<boolean>,
  ) {}

  get newestSeen(): string | undefined {
    return this.newest?.position;
  }

  saw({ position, stream, revision, id }: EventMark): void {
    if (position > (this.newest?.position ?? '')) this.newest = { position, stream, revision, id };
  }

  /** Resolves once the log has passed on the present connection. */
  async ensure(): Promise<void> {
    for (let rounds = 0; !this.isTrusted(); rounds++) {
      if (rounds === MOST_ROUNDS)
        throw new StoreUnavailable(STORE, new Error('The connection keeps breaking'));
      await (this.checking ??= this.check().finally(() => (this.checking = undefined)));
    }
  }

  /** For an answer that a log which only grows would rarely give. */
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
    const marks = await this.witness.marks().catch((error: unknown) => {
      // Mail that has left can still be recorded while the database is away.
      if (isRoutine) return [];
      throw error;
    });
    const distinct = new Map(marks.map((mark) => [mark.id, mark]));
    if (newest && !distinct.has(newest.id)) distinct.set(newest.id, newest);
    for (const mark of distinct.values()) {
      if (await this.holds(mark)) continue;
      if (mark === newest) await this.witness.noteLoss(mark);
      this.lost = mark;
      throw new LogWentBack();
    }
    this.lost = undefined;
    this.passed = { connections, at: performance.now() };
  }
}
