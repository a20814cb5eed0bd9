import type { Sql } from '@chalkpost/database';
import { page, type Page, type Paging } from '@chalkpost/projections';
import type { Access } from '@chalkpost/rules';
import { sql } from 'kysely';

export interface SavedCommentView {
  id: string;
  text: string;
}

export function listSavedComments(db: Sql, access: Access, paging: Paging): Promise<Page<SavedCommentView>> {
  const select = sql<SavedCommentView>`
    select id, text, position as sort_key from reads.saved_comments where teacher = ${access.workspace}`;
  return page(db, select, ['position', 'desc'], paging);
}
