import { randomUUID } from 'node:crypto';
import { deletionStream, listUnfinishedDeletions, recordDeletionStage } from '@chalkpost/accounts';
import { BillingTermination } from '@chalkpost/billing';
import { Database } from '@chalkpost/database';
import {
  causeOf,
  KeyRing,
  rootCause,
  Streams,
  systemOrigin,
  type Origin,
  type Position,
} from '@chalkpost/event-store';
import { Clock, isWaiting, log, Loop, Queues } from '@chalkpost/runtime';
import {
  Inject,
  Injectable,
  type BeforeApplicationShutdown,
  type OnApplicationBootstrap,
} from '@nestjs/common';
import { Erasure } from './erasure';

const AFTER_FAILURE = 60_000;

/** Destroys the account's key and its sign-in records. command-api provides it, since it owns the sign-in tables. */
export type EraseAccount = (origin: Origin) => Promise<void>;
export const ERASE_ACCOUNT = Symbol('erase account');

/** Deletes accounts. The request is an event, and every later step is repeated until the last event says that all is done. */
@Injectable()
export class AccountDeletion implements OnApplicationBootstrap, BeforeApplicationShutdown {
  private readonly loop: Loop;
  private readonly queues = new Queues();
  private readonly retryAt = new Map<string, number>();
  private hasSeenTombstones = false;

  constructor(
    private readonly database: Database,
    private readonly streams: Streams,
    private readonly keys: KeyRing,
    private readonly erasure: Erasure,
    private readonly billing: BillingTermination,
    @Inject(ERASE_ACCOUNT) private readonly eraseAccount: EraseAccount,
    private readonly clock: Clock,
  ) {
    this.loop = new Loop('Account deletion', clock, () => this.resume());
  }

  onApplicationBootstrap(): void {
    this.loop.start();
  }

  beforeApplicationShutdown(): Promise<void> {
    return this.loop.stop();
  }

  /** Returns the position of the last event, or undefined if the deletion is unfinished and will be retried. */
  async request(origin: Origin): Promise<Position | undefined> {
    await recordDeletionStage(this.streams, 'AccountDeletionRequested', origin);
    return this.tryToFinish(systemOrigin(causeOf(origin)));
  }

  private async resume(): Promise<number> {
    if (!this.hasSeenTombstones) await this.finishErased();
    for (const { teacher, correlationId } of await listUnfinishedDeletions(this.database.sql)) {
      if (!isWaiting(this.clock, this.retryAt.get(teacher) ?? 0, AFTER_FAILURE))
        await this.tryToFinish(systemOrigin(rootCause(teacher, correlationId)));
    }
    return Infinity;
  }

  /** After a restore, a key can be a tombstone while the log or the read tables lack the request. */
  private async finishErased(): Promise<void> {
    const start = randomUUID();
    for (const teacher of await this.keys.listErasedTeachers()) {
      if ((await this.streams.read(deletionStream, teacher, teacher)) === 'AccountDeleted') continue;
      const origin = systemOrigin(rootCause(teacher, start));
      await recordDeletionStage(this.streams, 'AccountDeletionRequested', origin);
      await this.tryToFinish(origin);
    }
    this.hasSeenTombstones = true;
  }

  private async tryToFinish(origin: Origin): Promise<Position | undefined> {
    const { workspace: teacher } = origin;
    try {
      const position = await this.queues.run(teacher, () => this.finish(origin));
      this.retryAt.delete(teacher);
      return position;
    } catch (err) {
      log.warn({ err, teacher }, 'An account deletion is unfinished, and will be retried');
      this.retryAt.set(teacher, this.clock.now() + AFTER_FAILURE);
      return undefined;
    }
  }

  private async finish(origin: Origin): Promise<Position> {
    const { workspace: teacher } = origin;
    if ((await this.streams.read(deletionStream, teacher, teacher)) !== 'AccountDeleted') {
      await this.eraseAccount(origin);
      // Neither may wait for the other's outage.
      const steps = [this.billing.end(teacher), this.erasure.removeStored({ teacher })];
      await Promise.allSettled(steps);
      await Promise.all(steps);
    }
    return recordDeletionStage(this.streams, 'AccountDeleted', origin);
  }
}
