import { counted } from '@chalkpost/contract';
import { hasTable, type Sql } from '@chalkpost/database';
import { sql } from 'kysely';

/** The first thing that is wrong with a stream. */
export interface Damage {
  stream: string;
  revision: number;
  /** The id of an event that is known to have been there. */
  lostId?: string | null;
  fault: string;
}

/** What the last complete check found. The database of an older release has no table for it. */
export async function findDamage(db: Sql): Promise<Damage[]> {
  return (await hasTable(db, 'log_damage'))
    ? (await sql<Damage>`select * from log_damage`.execute(db)).rows
    : [];
}

export async function saveDamage(db: Sql, found: Damage[]): Promise<void> {
  if (!(await hasTable(db, 'log_damage'))) return;
  const rows = found.map(({ lostId, ...damage }) => ({ ...damage, lost_id: lostId }));
  await db.transaction().execute(async (transaction) => {
    await sql`lock table log_damage in exclusive mode`.execute(transaction);
    await sql`delete from log_damage`.execute(transaction);
    await sql`
      insert into log_damage
      select * from json_populate_recordset(null::log_damage, ${JSON.stringify(rows)}::text::json)`.execute(
      transaction,
    );
  });
}

/** For `/readyz`, which is public, and so names no stream. */
export async function describeDamage(db: Sql): Promise<string | undefined> {
  const { rows } = await sql<{ count: number }>`select count(*)::integer from log_damage`.execute(db);
  const count = rows[0]?.count;
  return count ? `The event log has ${counted(count, 'broken stream')}. Run "chalkpost verify"` : undefined;
}
