import { Database } from '@chalkpost/database';
import { findRestore, type Restore } from '@chalkpost/integrity';
import type { MailFault } from '@chalkpost/mail';
import { Clock } from '@chalkpost/runtime';
import { Injectable } from '@nestjs/common';
import type { JobResult, LeasedJob } from '../queue/job';

/** Held mail is checked this often, since it may no longer be needed, or be superseded by a later message. */
const CHECK_AGAIN_AFTER = 60 * 60_000;

export const DISCARDED: MailFault = { fault: 'discarded', reply: 'Discarded after a restore from a backup' };

/**
 * A backup does not know what was sent after it. So mail that was due by the first start after a restore
 * waits for the operator. Each message is checked just before it is sent, using times from the log, so it
 * does not matter when or how often its job is planned.
 */
@Injectable()
export class RestoreHold {
  private restore?: Restore;

  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  /** Read once, since a restore never happens while a process is running. */
  async load(): Promise<void> {
    this.restore = await findRestore(this.database.sql);
  }

  /**
   * The hold covers mail that was due by this time. Undefined if there is no hold, or the operator has
   * released it.
   */
  get until(): number | undefined {
    return this.restore?.decision === 'release' ? undefined : (this.restore?.heldUntil ?? undefined);
  }

  covers(fellDueAt: number): boolean {
    return fellDueAt <= (this.until ?? -Infinity);
  }

  /**
   * For mail that the hold covers: returns the operator's decision, or a result that defers the job until
   * there is one.
   */
  async decide(leased: LeasedJob, held: string): Promise<'release' | 'discard' | JobResult> {
    const decision = this.restore?.decision ?? (await findRestore(this.database.sql))?.decision;
    if (!decision) return { leased, held, dueAt: this.clock.now() + CHECK_AGAIN_AFTER };
    if (this.restore) this.restore.decision = decision;
    return decision;
  }
}
