import { Database } from '@chalkpost/database';
import { findRestore, type Restore } from '@chalkpost/integrity';
import type { MailFault } from '@chalkpost/mail';
import { Clock } from '@chalkpost/runtime';
import { Injectable } from '@nestjs/common';
import type { JobResult, LeasedJob } from '../queue/job';

/** What is held may stop being owed, or be overtaken by a later reminder or report. */
const LOOK_AGAIN_AFTER = 60 * 60_000;

export const DISCARDED: MailFault = { fault: 'discarded', reply: 'Discarded after a restore from a backup' };

/**
 * A backup does not know what was sent after it. So what had fallen due by the first start after a restore
 * waits for the operator. That is asked of each message just before it leaves, from times that are in the log,
 * so it does not matter when or how often its job is planned.
 */
@Injectable()
export class RestoreHold {
  private restore?: Restore;

  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  /** No restore happens under a running process. */
  async load(): Promise<void> {
    this.restore = await findRestore(this.database.sql);
  }

  /** Mail that had fallen due by then is not simply to be sent. */
  get until(): number | undefined {
    return this.restore?.decision === 'release' ? undefined : (this.restore?.heldUntil ?? undefined);
  }

  covers(fellDueAt: number): boolean {
    return fellDueAt <= (this.until ?? -Infinity);
  }

  /** For mail that the hold covers: what to do with it, or else what becomes of its job meanwhile. */
  async decide(leased: LeasedJob, held: string): Promise<'release' | 'discard' | JobResult> {
    const decision = this.restore?.decision ?? (await findRestore(this.database.sql))?.decision;
    if (!decision) return { leased, held, dueAt: this.clock.now() + LOOK_AGAIN_AFTER };
    if (this.restore) this.restore.decision = decision;
    return decision;
  }
}
