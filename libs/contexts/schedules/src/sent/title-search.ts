import type { Sql } from '@chalkpost/database';
import {
  among,
  findRows,
  fold,
  inScope,
  isTrue,
  matching,
  refs,
  scalar,
  type Condition,
} from '@chalkpost/projections';
import type { Access } from '@chalkpost/rules';
import { sql, type Expression } from 'kysely';
import { schedulesReads } from '../read-schema';
import { bigramsOf } from './title-table';

const MOST_TO_LIST = 200;

export type TitleTest = (titleId: Expression<string>) => Condition;

/** A rare search lists its titles, and so reads no other sending. A common one is tested row by row, and soon fills a page. */
export async function prepareTitleTest(db: Sql, access: Access, search: string): Promise<TitleTest> {
  const bigrams = bigramsOf(fold(search), access.workspace);
  const titles = schedulesReads.selectFrom('reads.titles as title');
  const query = titles
    .select('title.id')
    .where((eb) => sql<boolean>`${eb.ref('title.bigrams')} @> ${bigrams}::integer[]`)
    .where((eb) => inScope(access, refs(eb).title))
    .where((eb) => matching(eb.ref('title.searchText'), search))
    .limit(MOST_TO_LIST + 1);
  const ids = (await findRows(db, query)).map(({ id }) => id);
  if (ids.length <= MOST_TO_LIST) return (titleId) => among(titleId, ids);
  const matches = titles.select((eb) => matching(eb.ref('title.searchText'), search).as('matches'));
  return (titleId) => isTrue(scalar(matches.where('title.id', '=', titleId)));
}
