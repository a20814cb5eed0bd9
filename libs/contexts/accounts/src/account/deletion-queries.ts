import type { Sql } from '@chalkpost/database';
import { findRows } from '@chalkpost/projections';
import { accountsReads } from '../read-schema';

/** Across all teachers, for whoever finishes them. */
export async function listUnfinishedDeletions(
  db: Sql,
): Promise<{ teacher: string; correlationId: string }[]> {
  return findRows(db, accountsReads.selectFrom('reads.deletions').selectAll());
}
