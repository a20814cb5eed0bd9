import { queriesOver, type TablesOf } from '@chalkpost/projections';
import { deletionTable } from './account/deletion-table';
import { profileTable } from './account/profile-table';
import { preferenceTable, pushSessionTable } from './notifications/preference-tables';
import { savedCommentTable } from './saved-comments/saved-comment-table';
import { savedRubricTable } from './saved-rubrics/saved-rubric-table';

/** The read tables that this context may query. */
export type AccountsTables = TablesOf<
  | typeof deletionTable
  | typeof preferenceTable
  | typeof profileTable
  | typeof pushSessionTable
  | typeof savedCommentTable
  | typeof savedRubricTable
>;

export const accountsReads = queriesOver<AccountsTables>();
