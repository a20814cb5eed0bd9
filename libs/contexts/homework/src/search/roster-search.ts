import {
  allOf,
  arrayOf,
  compiledOnce,
  countRows,
  isNotNull,
  literal,
  matchesTerms,
  refs,
  type Arguments,
} from '@chalkpost/projections';
import { isKept } from '@chalkpost/roster';
import { sql } from 'kysely';
import { homeworkReads } from '../read-schema';
import { bestFirst, MOST_OF_A_KIND, rankOf, type Search } from './ranking';

const MOST_GROUPS_NAMED = 3;

/** A roster has a limit and grows slowly, so it is read whole and needs no index that every import would pay for. */
export const findPeople = compiledOnce(({ access, search }: Arguments<Search>) => {
  const matches = homeworkReads
    .selectFrom('reads.people as p')
    .select(['id', 'fullName', 'email', 'externalId', 'createdAt', 'sortKey'])
    .select((eb) => {
      const { p } = refs(eb);
      const name = sql<string>`split_part(${p.searchText}, chr(10), 1)`;
      return [rankOf(p.searchText, search, name).as('rank'), isNotNull(p.archivedAt).as('archived')];
    })
    .where((eb) =>
      allOf(isKept(access, refs(eb).p), matchesTerms(eb.ref('p.searchText'), search, 'anywhere')),
    )
    // Otherwise the rank is worked out again for each place that sorts by it.
    .offset(literal(0));
  const best = homeworkReads
    .selectFrom(matches.as('found'))
    .selectAll()
    .orderBy(bestFirst)
    .orderBy('createdAt', 'desc')
    .orderBy('sortKey')
    .limit(literal(MOST_OF_A_KIND));
  return homeworkReads
    .selectFrom(best.as('best'))
    .selectAll()
    .select((eb) =>
      arrayOf(
        eb
          .selectFrom('reads.memberships as m')
          .innerJoin('reads.groups as g', 'g.id', 'm.groupId')
          .select('g.name')
          .whereRef('m.personId', '=', 'best.id')
          .orderBy('g.archivedAt', 'desc')
          .orderBy('g.position', 'desc')
          .limit(literal(MOST_GROUPS_NAMED)),
      ).as('groups'),
    )
    .orderBy('createdAt', 'desc')
    .orderBy('sortKey');
});

export const findGroups = compiledOnce(({ access, search }: Arguments<Search>) => {
  const matches = homeworkReads
    .selectFrom('reads.groups as g')
    .select(['id', 'name', 'description', 'createdAt', 'position'])
    .select((eb) => [
      rankOf(eb.ref('g.searchText'), search).as('rank'),
      isNotNull(eb.ref('g.archivedAt')).as('archived'),
    ])
    .where((eb) =>
      allOf(isKept(access, refs(eb).g), matchesTerms(eb.ref('g.searchText'), search, 'anywhere')),
    );
  const best = homeworkReads
    .selectFrom(matches.as('found'))
    .selectAll()
    .orderBy(bestFirst)
    .orderBy('position', 'desc')
    .limit(literal(MOST_OF_A_KIND));
  return homeworkReads
    .selectFrom(best.as('best'))
    .selectAll()
    .select((eb) =>
      countRows(eb.selectFrom('reads.memberships as m').whereRef('m.groupId', '=', 'best.id')).as(
        'memberCount',
      ),
    )
    .orderBy('position', 'desc');
});
