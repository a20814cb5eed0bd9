import type { Sql } from '@chalkpost/database';
import { sql } from 'kysely';

/** Across all teachers, for whoever finishes them. */
export async function listUnfinishedDeletions(
  db: Sql,
): Promise<{ teacher: string; correlationId: string }[]> {
  return (await sql<{ teacher: string; correlationId: string }>`select * from reads.deletions`.execute(db))
    .rows;
}
