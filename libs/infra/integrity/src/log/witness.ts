// No hash misses a stream's last events, or a whole stream. The read tables do, since they list every event that
// they have seen. An older release's list serves as well, so this asks for the table and not for its version.
import { hasTable, type Sql } from '@chalkpost/database';
import { START, type Position, type StoredEvent } from '@chalkpost/event-store';
import { sql } from 'kysely';

type Place = Pick<StoredEvent, 'id' | 'stream' | 'revision' | 'position'>;

export async function lastWitnessed(db: Sql): Promise<Position> {
  if (!(await hasTable(db, 'reads.history'))) return START;
  const { rows } = await sql<{
    last: Position | null;
  }>`select max(position) as last from reads.history`.execute(db);
  return rows[0]?.last ?? START;
}

export async function witnessedAfter(
  db: Sql,
  after: Position,
  upTo: Position,
  limit?: number,
): Promise<Place[]> {
  if (upTo <= after || !(await hasTable(db, 'reads.history'))) return [];
  const { rows } = await sql<Place>`
    select id, stream, revision, position from reads.history
    where position > ${after} and position <= ${upTo} order by position limit ${limit ?? null}`.execute(db);
  return rows;
}
