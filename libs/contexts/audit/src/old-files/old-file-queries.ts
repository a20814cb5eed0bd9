import type { Sql } from '@chalkpost/database';
import { toIso, type Access } from '@chalkpost/rules';
import { sql } from 'kysely';

/** The instances in which somebody's finished work was due before then. */
export async function findFinishedBefore(db: Sql, access: Access, before: number): Promise<string[]> {
  const { rows } = await sql<{ instanceId: string }>`
    select distinct instance_id from reads.recipients
    where teacher = ${access.workspace} and due_date < ${toIso(before)} and progress in ('done', 'canceled')`.execute(
    db,
  );
  return rows.map(({ instanceId }) => instanceId);
}

/**
 * The teacher's uploads from before then that no current sending has, and no assignment that can still be sent.
 * One that was written for a single sending ends with that sending, and one for a repeat does not.
 */
export async function findUnusedUploads(
  db: Sql,
  access: Access,
  before: number,
  now: number,
): Promise<string[]> {
  const { rows } = await sql<{ id: string }>`
    with sendings as (
      select assignment_id, attachments, run_id, not canceled and (
        waiting or due_date >= ${toIso(before)} or id in (
          select instance_id from reads.recipients where teacher = ${access.workspace}
            and (due_date >= ${toIso(before)} or (progress = 'open' and due_date >= ${toIso(now)}))
        )
      ) as is_current
      from reads.instances where teacher = ${access.workspace}
    ),
    used as (
      select attachments from sendings where is_current
      union all
      select attachments from reads.assignments where teacher = ${access.workspace} and deleted_at is null and (
        is_reusable or id not in (
          select assignment_id from sendings group by assignment_id having every(run_id is null and not is_current)
        )
      )
    )
    select substr(stream, length('file-') + 1) as id from reads.history
    where teacher = ${access.workspace} and type = 'FileUploaded' and occurred_at < ${toIso(before)}
    except select file ->> 'id' from used, json_array_elements(attachments) file`.execute(db);
  return rows.map(({ id }) => id);
}
