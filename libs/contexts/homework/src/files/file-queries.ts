import type { Sql } from '@chalkpost/database';
import type { Gap, StoredFile } from '@chalkpost/files';
import { one } from '@chalkpost/projections';
import type { Access } from '@chalkpost/rules';
import { sql } from 'kysely';

export type FileView = StoredFile & { personId: string | null; gaps: Gap[] | null };

export function getFile(db: Sql, access: Access, id: string): Promise<FileView> {
  const select = sql<FileView>`
    select id, person_id, name, media_type, size, gaps from reads.files where teacher = ${access.workspace} and id = ${id}`;
  return one(db, select, 'File');
}

/** Where the original of a reply is stored. */
export function getOriginal(
  db: Sql,
  access: Access,
  id: string,
): Promise<{ teacher: string; personId: string; id: string }> {
  const select = sql<{ teacher: string; personId: string; id: string }>`
    select teacher, person_id, id from reads.files where teacher = ${access.workspace} and id = ${id} and gaps is not null`;
  return one(db, select, 'Message');
}
