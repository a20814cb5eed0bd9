import type { Sql } from '@chalkpost/database';
import { matching, page, type Page, type Paging } from '@chalkpost/projections';
import type { Access } from '@chalkpost/rules';
import { sql } from 'kysely';

export interface DeletedPersonView {
  id: string;
  fullName: string;
  email: string;
  deletedAt: Date;
}

/** Those whose data is still held. */
export function listDeletedPeople(
  db: Sql,
  access: Access,
  filter: Paging & { search?: string },
): Promise<Page<DeletedPersonView>> {
  const select = sql<DeletedPersonView>`
    select id, full_name, email, deleted_at, sort_key from reads.people
    where teacher = ${access.workspace} and deleted_at is not null and erased_at is null and merged_into is null
      ${matching('search_text', filter.search)}`;
  return page(db, select, ['sort_key', 'asc'], filter);
}

/** Across all teachers, for the notifier alone: people whose key is a tombstone, and whom no event calls erased. */
export async function findHalfErased(db: Sql): Promise<{ teacher: string; personId: string }[]> {
  const { rows } = await sql<{ teacher: string; personId: string }>`
    select p.teacher, p.id as person_id from reads.people p join keys on keys.owner = p.id
    where keys.wrapped is null and p.erased_at is null`.execute(db);
  return rows;
}
