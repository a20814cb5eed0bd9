import { hasTable, notify, type Sql } from '@chalkpost/database';
import { sql } from 'kysely';
import { JobTypes } from '../queue/job-type';

/**
 * Makes all of an account's mail jobs due now. Their handlers reschedule what is not yet due. A job in flight
 * is marked as planned again, since it may have read the state from before the change.
 */
export async function wakeMailOf(
  db: Sql,
  { mailKinds }: JobTypes,
  teacher: string,
  now: number,
): Promise<void> {
  if (!(await hasTable(db, 'due_work'))) return;
  await sql`
    update due_work set plannings = plannings + 1, due_at = least(due_at, ${now})
    where teacher = ${teacher} and task->>'kind' = any(${mailKinds}::text[])`.execute(db);
  await notify(db, 'due_work');
}
