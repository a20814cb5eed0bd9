import type { Sql } from '@chalkpost/database';
import type { Gap, StoredFile } from '@chalkpost/files';
import { inScope, notNull, one, refs } from '@chalkpost/projections';
import type { Access } from '@chalkpost/rules';
import { homeworkReads } from '../read-schema';

export type FileView = StoredFile & { personId: string | null; gaps: Gap[] | null };

export function getFile(db: Sql, access: Access, id: string): Promise<FileView> {
  return one(
    db,
    fileWith(access, id).select(['id', 'personId', 'name', 'mediaType', 'size', 'gaps']),
    'File',
  );
}

/** Where the original of a reply is stored. */
export function getOriginal(
  db: Sql,
  access: Access,
  id: string,
): Promise<{ teacher: string; personId: string; id: string }> {
  const query = fileWith(access, id)
    .select((eb) => ['teacher', notNull(eb.ref('personId')).as('personId'), 'id'])
    .where('gaps', 'is not', null);
  return one(db, query, 'Message');
}

function fileWith(access: Access, id: string) {
  return homeworkReads
    .selectFrom('reads.files as f')
    .where((eb) => inScope(access, refs(eb).f))
    .where('id', '=', id);
}
