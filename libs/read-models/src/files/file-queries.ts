import type { Sql } from '@chalkpost/database';
import type { StoredFile } from '@chalkpost/domain';
import { sql } from 'kysely';
import { one } from '../querying/paging';

export type FileView = StoredFile & { personId: string | null };

export function getFile(db: Sql, teacher: string, id: string): Promise<FileView> {
  const select = sql<FileView>`
    select id, person_id, name, media_type, size from reads.files where teacher = ${teacher} and id = ${id}`;
  return one(db, select, 'File');
}
