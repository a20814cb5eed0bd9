import {
  bundleDueAt,
  fixBundle,
  inOpenBundle,
  recordBundle,
  NotificationStore,
  type BundleName,
  type Channel,
  type NotificationOutcome,
  type OpenAccount,
} from '@chalkpost/accounts';
import type { JobResult, LeasedJob } from '@chalkpost/jobs';
import { systemAccess } from '@chalkpost/rules';
import { Clock } from '@chalkpost/runtime';
import { Injectable } from '@nestjs/common';
import { listUntoldHandIns, type HandInNews } from './hand-in-queries';

export interface Bundle {
  name: BundleName;
  account: OpenAccount;
  handIns: [HandInNews, ...HandInNews[]];
  /** When the bundle was both complete and due. */
  fellDueAt: number;
}

/** Groups hand-ins into notifications, for both mail and push. */
@Injectable()
export class Bundler {
  constructor(
    private readonly records: NotificationStore,
    private readonly clock: Clock,
  ) {}

  /** Returns the bundle to send now, or else the job's result. */
  async next(leased: LeasedJob, channel: Channel): Promise<Bundle | JobResult> {
    const { cause } = leased.job;
    const db = await this.records.currentTables();
    if (!db) return this.records.defer(leased);
    const account = await this.records.account(cause);
    const since = account.wantedSince[channel];
    if (since === undefined) return { leased };

    const bundles = account.bundles[channel];
    const name = { channel, sequence: bundles.sequence };
    const untold = await listUntoldHandIns(db, systemAccess(cause.teacher), {
      since,
      told: bundles.told.toObject(),
    });
    if (bundles.open) {
      const [first, ...rest] = inOpenBundle(bundles, untold);
      if (first) return bundleOf(name, account, [first, ...rest]);
      await this.records.record(cause, (latest) => recordBundle(latest, name, 'dropped'));
    } else {
      const dueAt = bundleDueAt(channel, untold);
      if (dueAt === undefined || dueAt > this.clock.now()) return { leased, dueAt };
      await this.records.record(cause, (latest) => fixBundle(latest, name, untold));
    }
    return this.next(leased, channel);
  }

  /**
   * Records the outcome, and returns when the job should run again: at once, since more hand-ins may have
   * arrived.
   */
  async close({ job }: LeasedJob, { name }: Bundle, outcome: NotificationOutcome): Promise<number> {
    await this.records.record(job.cause, (account) => recordBundle(account, name, outcome));
    return this.clock.now();
  }
}

function bundleOf(name: BundleName, account: OpenAccount, handIns: Bundle['handIns']): Bundle {
  const fellDueAt = handIns.reduce(
    (latest, { submittedAt }) => Math.max(latest, submittedAt.getTime()),
    bundleDueAt(name.channel, handIns) ?? 0,
  );
  return { name, account, handIns, fellDueAt };
}
