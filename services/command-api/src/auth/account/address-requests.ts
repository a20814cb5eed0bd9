import { createHash, randomBytes, randomUUID } from 'node:crypto';
import type { Sql } from '@chalkpost/database';
import { sql } from 'kysely';
import { cancelMailedLinks } from '../mail/mailed-links';

const LIFETIME = 24 * 60 * 60_000;
const UNIQUE_VIOLATION = '23505';

/** Anyone can sign up with any address. Until that is confirmed that account holds nothing, and may be replaced. */
const isUnclaimed = sql`
  not email_verified
  and not exists (select from auth_accounts where user_id = auth_users.id and provider_id <> 'credential')`;

/** Returns the token that confirms it. A teacher's newest request replaces the one before. */
export async function storeRequest(db: Sql, userId: string, email: string, now: number): Promise<string> {
  const token = randomBytes(24).toString('base64url');
  await sql`
    insert into auth_address_requests values (${userId}, ${email}, ${hashOf(token)}, ${now + LIFETIME})
    on conflict (user_id) do update
    set email = excluded.email, token_hash = excluded.token_hash, expires_at = excluded.expires_at`.execute(
    db,
  );
  return token;
}

export async function requestedAddress(db: Sql, userId: string, now: number): Promise<string | null> {
  const { rows } = await sql<{ email: string }>`
    select email from auth_address_requests where user_id = ${userId} and expires_at > ${now}`.execute(db);
  return rows[0]?.email ?? null;
}

export async function cancelRequest(db: Sql, userId: string): Promise<void> {
  await sql`delete from auth_address_requests where user_id = ${userId}`.execute(db);
}

export async function isTaken(db: Sql, email: string): Promise<boolean> {
  const { rows } =
    await sql`select id from auth_users where email = ${email} and not (${isUnclaimed})`.execute(db);
  return rows.length > 0;
}

/**
 * Changes the address, and in the same commit records that the log does not have the change yet. Returns false if the
 * token is not this teacher's current one, or if the address has got an account meanwhile.
 */
export async function grantRequest(
  db: Sql,
  userId: string,
  token: string,
  now: number,
  check: (email: string) => void,
): Promise<boolean> {
  try {
    return await db.transaction().execute(async (transaction) => {
      await sql`select from auth_users where id = ${userId} for update`.execute(transaction);
      const { rows } = await sql<{ email: string }>`
        select email from auth_address_requests
        where user_id = ${userId} and token_hash = ${hashOf(token)} and expires_at > ${now}`.execute(
        transaction,
      );
      const email = rows[0]?.email;
      if (!email) return false;
      check(email);
      await sql`delete from auth_users where email = ${email} and ${isUnclaimed}`.execute(transaction);
      await sql`
        insert into auth_address_changes select ${randomUUID()}, id, email from auth_users where id = ${userId}
      `.execute(transaction);
      await sql`
        update auth_users set email = ${email}, email_verified = true, updated_at = ${new Date(now)}
        where id = ${userId}`.execute(transaction);
      await cancelMailedLinks(transaction, userId);
      return true;
    });
  } catch (error) {
    if ((error as { code?: string }).code === UNIQUE_VIOLATION) return false;
    throw error;
  }
}

function hashOf(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}
