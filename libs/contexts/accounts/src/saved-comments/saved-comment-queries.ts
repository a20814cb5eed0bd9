import type { Sql } from '@chalkpost/database';
import { inScope, page, refs, type Page, type Paging } from '@chalkpost/projections';
import type { Access } from '@chalkpost/rules';
import { accountsReads } from '../read-schema';

export interface SavedCommentView {
  id: string;
  text: string;
}

export function listSavedComments(db: Sql, access: Access, paging: Paging): Promise<Page<SavedCommentView>> {
  const query = accountsReads
    .selectFrom('reads.savedComments as c')
    .select(['id', 'text'])
    .where((eb) => inScope(access, refs(eb).c));
  return page(db, query, ['position', 'desc'], paging);
}
