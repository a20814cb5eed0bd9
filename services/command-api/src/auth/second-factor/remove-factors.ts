import type { Sql } from '@chalkpost/database';
import { sql } from 'kysely';
import { resetAllAttempts } from './attempt-limits';

/** For an operator, when a teacher has lost every factor. Returns how many were on, or undefined if there is no such account. */
export function removeFactors(db: Sql, address: string): Promise<number | undefined> {
  return db.transaction().execute(async (transaction) => {
    const found = await sql<{ id: string }>`
      select id from auth_users where email = ${address.toLowerCase()} for no key update`.execute(
      transaction,
    );
    const teacher = found.rows[0]?.id;
    if (!teacher) return undefined;
    await sql`delete from auth_backup_codes where user_id = ${teacher}`.execute(transaction);
    await resetAllAttempts(transaction, teacher);
    const { rows } = await sql`delete from auth_factors where user_id = ${teacher} returning 1`.execute(
      transaction,
    );
    return rows.length;
  });
}
