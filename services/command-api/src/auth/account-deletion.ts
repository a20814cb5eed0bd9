import { randomUUID } from 'node:crypto';
import { forgetAccount } from '@chalkpost/accounts';
import { Database } from '@chalkpost/database';
import { deletionStream, reachStage, type DeletionStage } from '@chalkpost/domain';
import { KeyRing, Streams, systemOrigin, type Origin, type Position } from '@chalkpost/event-store';
import { Erasure } from '@chalkpost/follow-ups';
import { listUnfinishedDeletions } from '@chalkpost/read-models';
import { Clock, isWaiting, log, Loop, Queues } from '@chalkpost/runtime';
import { Injectable, type BeforeApplicationShutdown, type OnApplicationBootstrap } from '@nestjs/common';
import { sql } from 'kysely';
import { BillingEnd } from '../billing/billing-end';
import { ReadTableWaiter } from '../cqrs/read-table-waiter';
import { cancelMailedLinks } from './mailed-links';
import { forgetAllTries } from './second-factor/tries';

const AFTER_FAILURE = 60_000;

interface Stores {
  database: Database;
  streams: Streams;
  keys: KeyRing;
}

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

  /** Answers whether it is finished. Once the request is stored, it will be. */
  async request(origin: Origin): Promise<boolean> {
    await reach(this.streams, 'AccountDeletionRequested', origin);
    const position = await this.tryToFinish(systemOrigin(origin));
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
      await reach(this.streams, 'AccountDeletionRequested', origin);
      await this.tryToFinish(origin);
    }
    this.hasSeenTombstones = true;
  }

  private async tryToFinish(origin: Origin): Promise<Position | undefined> {
    const { teacher } = origin;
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
    const { teacher } = origin;
    if ((await this.streams.read(deletionStream, teacher, teacher)) !== 'AccountDeleted') {
      await erase({ database: this.database, streams: this.streams, keys: this.keys }, origin);
      // Neither may wait for the other's outage.
      const steps = [this.billing.end(teacher), this.erasure.removeStored({ teacher })];
      await Promise.allSettled(steps);
      await Promise.all(steps);
    }
    return reach(this.streams, 'AccountDeleted', origin);
  }
}

/** The steps that need only the stores. A running command-api finds the request in the log, and does the rest. */
export async function closeAccount(stores: Stores, origin: Origin): Promise<void> {
  await reach(stores.streams, 'AccountDeletionRequested', origin);
  await erase(stores, origin);
}

async function erase({ database, streams, keys }: Stores, origin: Origin): Promise<void> {
  const { teacher } = origin;
  await keys.eraseTeacher(teacher);
  // Sessions, and with them JWTs, API keys, factors and identities go with the user's row.
  await database.sql.transaction().execute(async (transaction) => {
    await sql`
      with removed as (delete from auth_users where id = ${teacher} returning email)
      delete from auth_invitations where email in (select email from removed)`.execute(transaction);
    await forgetAllTries(transaction, teacher);
    await cancelMailedLinks(transaction, teacher);
    await forgetAccount(transaction, teacher);
  });
  await reach(streams, 'AccountErased', origin);
}

async function reach(streams: Streams, stage: DeletionStage, origin: Origin): Promise<Position> {
  const { position } = await streams.execute(deletionStream, origin.teacher, origin, (reached) =>
    reachStage(reached, stage),
  );
  return position;
}
