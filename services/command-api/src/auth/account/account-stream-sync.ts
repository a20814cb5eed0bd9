import { randomUUID } from 'node:crypto';
import { accountStream, changeAddress } from '@chalkpost/accounts';
import { Secret } from '@chalkpost/config';
import { Database, isOutage } from '@chalkpost/database';
import { requestOrigin, Streams, type Origin } from '@chalkpost/event-store';
import { ownerAccess } from '@chalkpost/rules';
import { Clock, Loop } from '@chalkpost/runtime';
import { Injectable, type BeforeApplicationShutdown, type OnApplicationBootstrap } from '@nestjs/common';
import { sql } from 'kysely';
import { LRUCache } from 'lru-cache';
import { ReadTableWaiter } from '../../cqrs/read-table-waiter';
import { AuthHooks } from '../auth-hooks';
import { AccountMail } from '../mail/account-mail';

interface User {
  name: string;
  email: string;
  timeZone: string | null;
}

/**
 * Keeps each teacher's account stream in step with the sign-in tables, which cannot commit together with it.
 * A change of address leaves a row that stays until the log has it, so a crash or an outage only delays that.
 */
@Injectable()
export class AccountStreamSync implements OnApplicationBootstrap, BeforeApplicationShutdown {
  private readonly opened = new LRUCache<string, true>({ maxSize: 100_000, sizeCalculation: () => 1 });
  private readonly loop: Loop;

  constructor(
    private readonly database: Database,
    private readonly streams: Streams,
    private readonly hooks: AuthHooks,
    private readonly readTables: ReadTableWaiter,
    private readonly mail: AccountMail,
    private readonly secret: Secret,
    clock: Clock,
  ) {
    this.loop = new Loop('The recording of new addresses', clock, () =>
      this.recordChanges().then(() => Infinity),
    );
  }

  onApplicationBootstrap(): void {
    this.loop.start();
  }

  beforeApplicationShutdown(): Promise<void> {
    return this.loop.stop();
  }

  /** At the first request and not at sign-up, so that no crash can fall between the two, and strangers cannot write to the log. */
  async open(teacher: string, requestId: string = randomUUID()): Promise<void> {
    if (this.opened.has(teacher)) return;
    const { name, email, timeZone } = await this.userOf(teacher);
    const details = { fullName: name.trim(), email, timeZone: timeZone ?? 'UTC' };
    const position = await this.hooks.openAccount(this.originOf(teacher, requestId), details);
    await this.readTables.waitFor(position);
    this.opened.set(teacher, true);
  }

  /** The change is made whether or not the log is available now. */
  async recordNewAddress(teacher: string): Promise<void> {
    await this.recordChanges(teacher).catch((error: unknown) => {
      if (!isOutage(error)) throw error;
    });
  }

  private async recordChanges(teacher?: string): Promise<void> {
    const db = this.database.sql;
    const { rows } = await sql<{ id: string; userId: string; formerEmail: string }>`
      select * from auth_address_changes where ${teacher ? sql`user_id = ${teacher}` : sql`true`}`.execute(
      db,
    );
    for (const { id, userId, formerEmail } of rows) {
      await this.copyAddress(userId);
      // Stripe is told from a queue of its own, so that an outage there delays nothing here.
      const done = await sql`
        with logged as (delete from auth_address_changes where id = ${id} returning id, user_id)
        insert into customer_address_updates select * from logged returning id`.execute(db);
      if (done.rows.length > 0) await this.mail.addressChanged({ id: userId, email: formerEmail });
    }
  }

  /** The address may change again while an append is in flight, so this ends only on seeing the two agree. */
  private async copyAddress(teacher: string): Promise<void> {
    await this.open(teacher);
    const { events, position } = await this.streams.executeAtHead(
      accountStream,
      teacher,
      this.originOf(teacher, randomUUID()),
      async (account) => changeAddress(account, (await this.userOf(teacher)).email),
    );
    if (events.length > 0) return this.copyAddress(teacher);
    await this.readTables.waitFor(position);
  }

  private async userOf(teacher: string): Promise<User> {
    const { rows } =
      await sql<User>`select name, email, time_zone from auth_users where id = ${teacher}`.execute(
        this.database.sql,
      );
    if (!rows[0]) throw new Error(`Teacher ${teacher} is not in the sign-in tables`);
    return rows[0];
  }

  private originOf(teacher: string, id: string): Origin {
    return requestOrigin(this.secret, { id, access: ownerAccess(teacher) });
  }
}
