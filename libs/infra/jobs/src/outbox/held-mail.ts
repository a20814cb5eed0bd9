import { hasTable, notify, type Sql } from '@chalkpost/database';
import { sql } from 'kysely';

export async function countHeldMail<Kind extends string>(db: Sql): Promise<{ kind: Kind; count: number }[]> {
  if (!(await hasStarted(db))) return [];
  const { rows } = await sql<{ kind: Kind; count: number }>`
    select held as kind, count(*) as count from due_work where held is not null group by held order by held`.execute(
    db,
  );
  return rows;
}

/**
 * Call it once the decision has committed. A job in flight may have missed the decision, so it is marked as
 * planned again and runs once more. `held_until` is used as the due time because it is in the past on every
 * host's clock.
 */
export async function wakeHeldMail(db: Sql): Promise<void> {
  if (!(await hasStarted(db))) return;
  await sql`
    update due_work set plannings = plannings + 1, due_at = least(due_at, (select held_until from restore))
    where held is not null or lease is not null`.execute(db);
  await notify(db, 'due_work');
}

function hasStarted(db: Sql): Promise<boolean> {
  return hasTable(db, 'due_work');
}
