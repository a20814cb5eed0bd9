import type { Sql } from '@chalkpost/database';
import { sql } from 'kysely';

/** Ends the links for a new password or address, which may lie in a mailbox that is no longer the owner's. */
export async function cancelMailedLinks(db: Sql, userId: string): Promise<void> {
  await sql`delete from auth_verifications where value = ${userId}`.execute(db);
  await sql`delete from auth_address_requests where user_id = ${userId}`.execute(db);
}
