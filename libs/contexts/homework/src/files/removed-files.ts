import type { Sql } from '@chalkpost/database';
import type { StoredFile } from '@chalkpost/files';
import { among, findRows } from '@chalkpost/projections';
import { homeworkReads } from '../read-schema';

/** Homework and hand-ins go on naming a file after its removal. This marks those in the rows' `field`. */
export async function markRemoved<Field extends string, Row extends Record<Field, StoredFile[]>>(
  db: Sql,
  rows: Row[],
  field: Field,
): Promise<Row[]> {
  const ids = rows.flatMap((row) => row[field].map(({ id }) => id));
  if (ids.length === 0) return rows;
  const query = homeworkReads
    .selectFrom('reads.files')
    .select('id')
    .where((eb) => among(eb.ref('id'), ids));
  const stored = new Set((await findRows(db, query)).map(({ id }) => id));
  return rows.map((row) => ({
    ...row,
    [field]: row[field].map((file) => (stored.has(file.id) ? file : { ...file, removed: true })),
  }));
}
