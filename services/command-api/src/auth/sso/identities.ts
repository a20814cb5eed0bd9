import { randomUUID } from 'node:crypto';
import type { Sql } from '@chalkpost/database';
import type { Clock } from '@chalkpost/runtime';
import { sql } from 'kysely';
import { refusal } from '../refusals';
import type { Identity } from './oidc-provider';

export interface LinkedIdentity {
  id: string;
  /** The address that the provider gave. */
  label: string | null;
  /** False for one from a provider that the operator has since replaced. */
  works: boolean;
}

export class Identities {
  constructor(
    private readonly db: Sql,
    private readonly providerId: string,
    private readonly clock: Clock,
  ) {}

  async of(teacher: string): Promise<LinkedIdentity[]> {
    const { rows } = await sql<LinkedIdentity>`
      select id, label, provider_id = ${this.providerId} as works from auth_accounts
      where user_id = ${teacher} and provider_id <> 'credential' order by created_at`.execute(this.db);
    return rows;
  }

  async link(teacher: string, { subject, email, emailVerified }: Identity): Promise<void> {
    const now = new Date(this.clock.now());
    const label = email ?? null;
    const { rows } = await sql`
      insert into auth_accounts (id, user_id, provider_id, account_id, label, verified_email, created_at, updated_at)
      values (${randomUUID()}, ${teacher}, ${this.providerId}, ${subject}, ${label},
        ${emailVerified ? label : null}, ${now}, ${now})
      on conflict (provider_id, account_id) do update set label = excluded.label, verified_email = excluded.verified_email
      where auth_accounts.user_id = excluded.user_id returning 1`.execute(this.db);
    if (rows.length === 0)
      throw refusal('CONFLICT', 'SSO_LINKED_ELSEWHERE', 'This identity belongs to another account.');
  }

  unlink(teacher: string, id: string): Promise<void> {
    return this.db.transaction().execute(async (db) => {
      // Otherwise two unlinkings at once could each count on the other's identity.
      await sql`select 1 from auth_users where id = ${teacher} for no key update`.execute(db);
      const removed = await sql`
        delete from auth_accounts where id = ${id} and user_id = ${teacher} and provider_id <> 'credential'
        returning 1`.execute(db);
      if (removed.rows.length === 0)
        throw refusal('NOT_FOUND', 'NO_SUCH_IDENTITY', 'That identity is not linked.');
      const left = await sql`
        select 1 from auth_accounts
        where user_id = ${teacher} and (password is not null or provider_id = ${this.providerId})`.execute(
        db,
      );
      if (left.rows.length > 0) return;
      throw refusal('CONFLICT', 'LAST_WAY_IN', 'This is your only way to sign in. Set a password first.');
    });
  }
}

/** Any identity may be an intruder's, unless the provider has verified that it has the account's own address. */
export async function unlinkForeignIdentities(db: Sql, teacher: string, address: string): Promise<void> {
  await sql`
    delete from auth_accounts
    where user_id = ${teacher} and provider_id <> 'credential' and verified_email is distinct from ${address}`.execute(
    db,
  );
}
