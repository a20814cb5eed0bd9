import { randomUUID } from 'node:crypto';
import { accountStream, isSuspended, turnOffCalendarFeed } from '@chalkpost/accounts';
import { auditStream, listAuditorLinks, revokeAuditorLink } from '@chalkpost/audit';
import { Secret } from '@chalkpost/config';
import { Database, isOutage, type Sql } from '@chalkpost/database';
import { EventLog, requestOrigin, Streams, type Origin } from '@chalkpost/event-store';
import { ownerAccess } from '@chalkpost/rules';
import { Clock, Loop, StoreUnavailable } from '@chalkpost/runtime';
import {
  Injectable,
  Module,
  type BeforeApplicationShutdown,
  type OnApplicationBootstrap,
} from '@nestjs/common';
import { sql } from 'kysely';
import { ReadTableWaiter } from '../../cqrs/read-table-waiter';

const PAGE = 200;

/** In the commit of a password reset: notes that the account's auditor links and calendar feed are to end. */
export async function requestRevocation(transaction: Sql, teacher: string): Promise<void> {
  await sql`insert into auth_revocations values (${randomUUID()}, ${teacher})`.execute(transaction);
}

/**
 * Auditor links and the feed are in the log, which cannot commit together with a reset, and may be unavailable.
 * So the reset leaves a row. They are refused while it is there, and it stays until the log says that they have ended.
 */
@Injectable()
export class Revocations implements OnApplicationBootstrap, BeforeApplicationShutdown {
  private readonly loop: Loop;

  constructor(
    private readonly database: Database,
    private readonly log: EventLog,
    private readonly streams: Streams,
    private readonly readTables: ReadTableWaiter,
    private readonly secret: Secret,
    private readonly clock: Clock,
  ) {
    this.loop = new Loop('The ending of links after a password reset', clock, () => this.finishAll());
  }

  onApplicationBootstrap(): void {
    this.loop.start();
  }

  beforeApplicationShutdown(): Promise<void> {
    return this.loop.stop();
  }

  /** Why none of the account's auditor links and feeds may be served now, if so. Ask before reading the link's stream. */
  async blockOn(teacher: string): Promise<'suspended' | 'revoked' | undefined> {
    if (await isSuspended(this.database.sql, teacher)) return 'suspended';
    return (await this.pendingFor(teacher)).length > 0 ? 'revoked' : undefined;
  }

  /** The reset holds whether or not the log is available now. */
  async tryToFinish(teacher: string): Promise<void> {
    await this.finish(teacher).catch((error: unknown) => {
      if (!isOutage(error)) throw error;
    });
  }

  /** Call it before making a link or a feed, so that an earlier reset cannot end the new one. */
  async finish(teacher: string): Promise<void> {
    const pending = await this.pendingFor(teacher);
    if (pending.length === 0) return;
    const linkIds = await this.activeLinks(teacher);
    const feedId = (await this.streams.read(accountStream, teacher, teacher))?.calendarFeedId;
    // If another process has finished meanwhile, what was read may include what the owner has made since.
    if (!(await this.pendingFor(teacher)).some((id) => pending.includes(id))) return this.finish(teacher);

    const origin = (): Origin =>
      requestOrigin(this.secret, { id: randomUUID(), access: ownerAccess(teacher) });
    for (const id of linkIds) await this.streams.execute(auditStream, id, origin(), revokeAuditorLink);
    if (feedId)
      await this.streams.execute(accountStream, teacher, origin(), (account) =>
        account?.calendarFeedId === feedId ? turnOffCalendarFeed(account) : [],
      );
    await sql`delete from auth_revocations where id = any(${pending}::uuid[])`.execute(this.database.sql);
  }

  private async finishAll(): Promise<number> {
    const { rows } = await sql<{ userId: string }>`select distinct user_id from auth_revocations`.execute(
      this.database.sql,
    );
    for (const { userId } of rows) await this.finish(userId);
    return Infinity;
  }

  private async pendingFor(teacher: string): Promise<string[]> {
    const { rows } = await sql<{
      id: string;
    }>`select id from auth_revocations where user_id = ${teacher}`.execute(this.database.sql);
    return rows.map(({ id }) => id);
  }

  /** Only the read tables list them, so these must show all that was granted. */
  private async activeLinks(teacher: string): Promise<string[]> {
    if (!(await this.readTables.waitFor(await this.log.head())))
      throw new StoreUnavailable('The projector', undefined);
    const ids: string[] = [];
    let cursor: string | undefined;
    do {
      const page = await listAuditorLinks(
        this.database.sql,
        ownerAccess(teacher),
        { cursor, limit: PAGE },
        this.clock.now(),
      );
      ids.push(...page.items.filter(({ state }) => state === 'active').map(({ id }) => id));
      cursor = page.nextCursor ?? undefined;
    } while (cursor);
    return ids;
  }
}

@Module({ providers: [Revocations], exports: [Revocations] })
export class RevocationsModule {}
