import {
  closenesses,
  hasSearchKeys,
  literal,
  matchesTerms,
  type Argument,
  type Subquery,
} from '@chalkpost/projections';
import type { Access } from '@chalkpost/rules';
import { sql, type Expression } from 'kysely';
import { MOST_OF_A_KIND } from './ranking';

interface Searchable {
  id: string;
  searchText: string | null;
  searchKeys: number[] | null;
  /** An index must give the rows in its order. */
  recency: string | Date;
}

const RECENT_ROWS = 100;

/**
 * The ids of the newest matches of each closeness, among which are the best of all. A common word is found often enough in
 * the most recent rows, and only otherwise is the index of keys asked. So neither a common nor a rare word reads the history.
 */
export function newestMatches(
  rows: Subquery<Searchable>,
  access: Argument<Access>,
  search: Argument<string>,
  isShown: (id: Expression<string>) => Expression<boolean> = () => literal(true),
): Expression<string[]> {
  const most = literal(MOST_OF_A_KIND);
  const recent = sql`(select * from ${rows} all_rows order by recency desc limit ${literal(RECENT_ROWS)})`;
  const lists = closenesses.map((closeness) => {
    const matches = sql`${matchesTerms(sql.ref('found.searchText'), search, closeness)} and ${isShown(sql.ref('found.id'))}`;
    const hasKeys = hasSearchKeys(sql.ref('searchKeys'), access, search, closeness);
    // `offset 0` keeps Postgres from walking the whole index of recency in the hope of early matches.
    return sql`coalesce(
      (select array_agg(id) from (select id from ${recent} found where ${matches} limit ${most}) enough having count(*) = ${most}),
      array(select id from (select * from ${rows} all_rows where ${hasKeys} offset 0) found
        where ${matches} order by recency desc limit ${most}))`;
  });
  return sql`(${sql.join(lists, sql` || `)})`;
}
