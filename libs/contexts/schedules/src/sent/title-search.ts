import type { Sql } from '@chalkpost/database';
import {
  allOf,
  among,
  coalesce,
  findRows,
  hasSearchKeys,
  inScope,
  isTrue,
  matchesTerms,
  refs,
  scalar,
  unionAll,
  type Condition,
} from '@chalkpost/projections';
import type { Access } from '@chalkpost/rules';
import { sql, type Expression } from 'kysely';
import { schedulesReads } from '../read-schema';

const MOST_TO_LIST = 200;

/** Takes the id of an instance that has left, or of an assignment. */
export type TitleTest = (titleId: Expression<string>) => Condition;

/** A rare search lists its titles, and so reads no other sending. A common one is tested row by row, and soon fills a page. */
export async function prepareTitleTest(db: Sql, access: Access, search: string): Promise<TitleTest> {
  const matches = (searchText: Expression<string | null>): Condition =>
    matchesTerms(searchText, search, 'anywhere');
  const instances = schedulesReads.selectFrom('reads.instances as titled');
  const assignments = schedulesReads.selectFrom('reads.assignments as titled');
  const matching = unionAll<{ id: string }>(
    instances.select('titled.id').where((eb) => {
      const { titled } = refs(eb);
      return allOf(
        inScope(access, titled),
        hasSearchKeys(titled.searchKeys, access, search),
        matches(titled.searchText),
      );
    }),
    assignments.select('titled.id').where((eb) => {
      const { titled } = refs(eb);
      // The index is on the keys of the title and the tags together.
      const keys = sql<number[]>`(${titled.searchKeys} || ${titled.tagSearchKeys})`;
      return allOf(inScope(access, titled), hasSearchKeys(keys, access, search), matches(titled.searchText));
    }),
  );
  const found = await findRows(db, sql<{ id: string }>`${matching} limit ${MOST_TO_LIST + 1}`);
  const ids = found.map(({ id }) => id);
  if (ids.length <= MOST_TO_LIST) return (titleId) => among(titleId, ids);
  return (titleId) => {
    const ofInstance = instances.select((eb) => matches(eb.ref('titled.searchText')).as('matches'));
    const ofAssignment = assignments.select((eb) => matches(eb.ref('titled.searchText')).as('matches'));
    return isTrue(
      coalesce(
        scalar(ofInstance.where('titled.id', '=', titleId)),
        scalar(ofAssignment.where('titled.id', '=', titleId)),
      ),
    );
  };
}
