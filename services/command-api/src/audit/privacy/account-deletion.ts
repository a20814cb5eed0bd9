import { randomUUID } from 'node:crypto';
import { deletionStream, listUnfinishedDeletions } from '@chalkpost/accounts';
import { Erasure } from '@chalkpost/audit';
import { Database } from '@chalkpost/database';
import { causeOf, KeyRing, Streams, systemOrigin, type Origin, type Position } from '@chalkpost/event-store';
import { Clock, isWaiting, log, Loop, Queues } from '@chalkpost/runtime';
import {
  Injectable,
  Module,
  type BeforeApplicationShutdown,
  type OnApplicationBootstrap,
} from '@nestjs/common';
import { eraseAccount, recordDeletionStage } from '../../accounts/administration/close-account';
import { BillingEnd } from '../../billing/billing-end';
import { BillingModule } from '../../billing/billing.controller';
import { ReadTableWaiter } from '../../cqrs/read-table-waiter';

const AFTER_FAILURE = 60_000;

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
    private readonly billing: BillingEnd,
    private readonly readTables: ReadTableWaiter,
    private readonly clock: Clock,
  ) {
    this.loop = new Loop('The deleting of accounts', clock, () => this.resume());
  }

  onApplicationBootstrap(): void {
    this.loop.start();
  }

  beforeApplicationShutdown(): Promise<void> {
    return this.loop.stop();
  }

  /** Returns whether it is finished. Once the request is stored, it will be. */
  async request(origin: Origin): Promise<boolean> {
    await recordDeletionStage(this.streams, 'AccountDeletionRequested', origin);
    const position = await this.tryToFinish(systemOrigin(causeOf(origin)));
    return position !== undefined && this.readTables.waitFor(position);
  }

  private async resume(): Promise<number> {
    if (!this.hasSeenTombstones) await this.finishErased();
    for (const { teacher, correlationId } of await listUnfinishedDeletions(this.database.sql)) {
      if (!isWaiting(this.clock, this.retryAt.get(teacher) ?? 0, AFTER_FAILURE))
        await this.tryToFinish(systemOrigin({ teacher, correlationId, causationId: correlationId }));
    }
    return Infinity;
  }

  /** After a restore, a key can be a tombstone while the log or the read tables lack the request. */
  private async finishErased(): Promise<void> {
    const start = randomUUID();
    for (const teacher of await this.keys.listErasedTeachers()) {
      if ((await this.streams.read(deletionStream, teacher, teacher)) === 'AccountDeleted') continue;
      const origin = systemOrigin({ teacher, correlationId: start, causationId: start });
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
      log.warn({ err, teacher }, 'The deleting of an account is unfinished, and will be tried again');
      this.retryAt.set(teacher, this.clock.now() + AFTER_FAILURE);
      return undefined;
    }
  }

  private async finish(origin: Origin): Promise<Position> {
    const { workspace: teacher } = origin;
    if ((await this.streams.read(deletionStream, teacher, teacher)) !== 'AccountDeleted') {
      await eraseAccount({ database: this.database, streams: this.streams, keys: this.keys }, origin);
      // Neither may wait for the other's outage.
      const steps = [this.billing.end(teacher), this.erasure.removeStored({ teacher })];
      await Promise.allSettled(steps);
      await Promise.all(steps);
    }
    return recordDeletionStage(this.streams, 'AccountDeleted', origin);
  }
}

@Module({ imports: [BillingModule], providers: [AccountDeletion], exports: [AccountDeletion] })
export class AccountDeletionModule {}
