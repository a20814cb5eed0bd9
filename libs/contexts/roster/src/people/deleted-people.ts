import type { Sql } from '@chalkpost/database';
import {
  findRows,
  inScope,
  matching,
  notNull,
  page,
  queriesOver,
  refs,
  type Page,
  type Paging,
} from '@chalkpost/projections';
import type { Access } from '@chalkpost/rules';
import { rosterReads, type RosterTables } from '../read-schema';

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
  const query = rosterReads
    .selectFrom('reads.people as p')
    .select((eb) => ['id', 'fullName', 'email', notNull(eb.ref('deletedAt')).as('deletedAt')])
    .where((eb) => inScope(access, refs(eb).p))
    .where('deletedAt', 'is not', null)
    .where('erasedAt', 'is', null)
    .where('mergedInto', 'is', null)
    .where((eb) => matching(eb.ref('searchText'), filter.search));
  return page(db, query, ['p.sortKey', 'asc'], filter);
}

/** The event store's table of keys. */
interface WithKeys extends RosterTables {
  keys: { owner: string; wrapped: unknown };
}

/** Across all teachers, for the notifier alone: people whose key is a tombstone, and whom no event calls erased. */
export async function findHalfErased(db: Sql): Promise<{ teacher: string; personId: string }[]> {
  const query = queriesOver<WithKeys>()
    .selectFrom('reads.people as p')
    .innerJoin('keys', 'keys.owner', 'p.id')
    .select(['p.teacher', 'p.id as personId'])
    .where('keys.wrapped', 'is', null)
    .where('p.erasedAt', 'is', null);
  return findRows(db, query);
}
