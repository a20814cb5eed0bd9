import type { Sql } from '@chalkpost/database';
import { inScope, page, refs, type Page, type Paging } from '@chalkpost/projections';
import type { Access } from '@chalkpost/rules';
import type { SavedRubric } from '../account/account-events.rules';
import { accountsReads } from '../read-schema';

export interface SavedRubricView extends SavedRubric {
  id: string;
}

export function listSavedRubrics(db: Sql, access: Access, paging: Paging): Promise<Page<SavedRubricView>> {
  const query = accountsReads
    .selectFrom('reads.savedRubrics as r')
    .select(['id', 'name', 'items'])
    .where((eb) => inScope(access, refs(eb).r));
  return page(db, query, ['position', 'desc'], paging);
}
