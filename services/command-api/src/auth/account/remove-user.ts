import type { Sql } from '@chalkpost/database';
import { sql } from 'kysely';
import { cancelMailedLinks } from '../mail/mailed-links';
import { resetAllAttempts } from '../second-factor/attempt-limits';

/** Empties the sign-in tables of one user. Sessions, and with them JWTs, API keys, factors and identities go with the user's row. */
export async function removeUser(transaction: Sql, userId: string): Promise<void> {
  await sql`
    with removed as (delete from auth_users where id = ${userId} returning email)
    delete from auth_invitations where email in (select email from removed)`.execute(transaction);
  await resetAllAttempts(transaction, userId);
  await cancelMailedLinks(transaction, userId);
}
