import type { Sql } from '@chalkpost/database';
import { sql, type RawBuilder } from 'kysely';

/** For use in a query that reads the account anyway, so that the check costs no round trip. */
export function isSuspendedIn(column: string): RawBuilder<boolean> {
  return sql`exists (select from suspensions where suspensions.teacher = ${sql.ref(column)})`;
}

export async function isSuspended(db: Sql, teacher: string): Promise<boolean> {
  const { rows } = await sql`select 1 from suspensions where teacher = ${teacher}`.execute(db);
  return rows.length > 0;
}

/** Returns false if the account was suspended already. */
export async function storeSuspension(db: Sql, teacher: string, now: number): Promise<boolean> {
  const { rows } = await sql`
    insert into suspensions values (${teacher}, ${new Date(now)}) on conflict do nothing returning 1`.execute(
    db,
  );
  return rows.length > 0;
}

/** Returns false if the account was not suspended. */
export async function liftSuspension(db: Sql, teacher: string): Promise<boolean> {
  const { rows } = await sql`delete from suspensions where teacher = ${teacher} returning 1`.execute(db);
  return rows.length > 0;
}
