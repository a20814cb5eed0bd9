// A hash chain cannot reveal the loss of a stream's last events, or of a whole stream. The read tables can,
// since they list every event that was projected. An older release's list works too, so the functions here
// check that the table exists and ignore its version.
import { hasTable, type Sql } from '@chalkpost/database';
import { START, type Position, type StoredEvent } from '@chalkpost/event-store';
import { sql } from 'kysely';

type ProjectedEvent = Pick<StoredEvent, 'id' | 'stream' | 'revision' | 'position'>;

export async function lastProjected(db: Sql): Promise<Position> {
  if (!(await hasTable(db, 'reads.history'))) return START;
  const { rows } = await sql<{
    last: Position | null;
  }>`select max(position) as last from reads.history`.execute(db);
  return rows[0]?.last ?? START;
}

export async function projectedAfter(
  db: Sql,
  after: Position,
  upTo: Position,
  limit?: number,
): Promise<ProjectedEvent[]> {
  if (upTo <= after || !(await hasTable(db, 'reads.history'))) return [];
  const { rows } = await sql<ProjectedEvent>`
    select id, stream, revision, position from reads.history
    where position > ${after} and position <= ${upTo} order by position limit ${limit ?? null}`.execute(db);
  return rows;
}
