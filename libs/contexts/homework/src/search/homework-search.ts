import { homeworkReads, type AssignmentRef } from '../read-schema';
import {
  allOf,
  among,
  arrayOf,
  coalesce,
  compiledOnce,
  inScope,
  isNull,
  isTrue,
  literal,
  matchesTerms,
  notNull,
  refs,
  scalar,
  type Argument,
  type Arguments,
  type Condition,
  type SqlValue,
} from '@chalkpost/projections';
import type { Access } from '@chalkpost/rules';
import { sql, type Expression } from 'kysely';
import { newestMatches } from './newest-matches';
import { MOST_OF_A_KIND, rankOf, type Search } from './ranking';

export const MOST_NAMED = 3;

/** Those in the library. Quick homework is found by its sendings. */
export const findAssignments = compiledOnce(({ access, search }: Arguments<Search>) => {
  const library = homeworkReads
    .selectFrom('reads.assignments as a')
    .select(['id', 'position as recency'])
    .select((eb) => [
      textOf(refs(eb).a).as('searchText'),
      sql<number[]>`a.search_keys || a.tag_search_keys`.as('searchKeys'),
    ])
    .where((eb) => allOf(inScope(access, refs(eb).a), eb.ref('a.isReusable'), isNull(eb.ref('a.deletedAt'))));
  return homeworkReads
    .selectFrom('reads.assignments as a')
    .select(['id', 'title', 'description', 'tags', 'createdAt'])
    .select((eb) => rankOf(textOf(refs(eb).a), search).as('rank'))
    .where((eb) => among(eb.ref('a.id'), newestMatches(library, access, search)))
    .orderBy('rank')
    .orderBy('position', 'desc')
    .limit(literal(MOST_OF_A_KIND));
});

export const findInstances = compiledOnce(({ access, search }: Arguments<Search>) => {
  const sent = instancesOf(access).select(['id', 'searchText', 'searchKeys', 'leavesAt as recency']);
  const ids = sql<
    string[]
  >`${newestMatches(sent, access, search, isShown)} || ${scheduledMatches(access, search)}`;
  const best = homeworkReads
    .selectFrom('reads.instances as i')
    .select(['i.id', 'i.assignmentId', 'i.personId', 'i.dueDate', 'i.waiting', 'i.canceled', 'i.leavesAt'])
    .select((eb) => {
      const { i } = refs(eb);
      return [
        coalesce(i.title, notNull(ofAssignment(i.assignmentId, 'title'))).as('title'),
        rankOf(coalesce(i.searchText, ofAssignment(i.assignmentId, 'searchText')), search).as('rank'),
      ];
    })
    .where((eb) => among(eb.ref('i.id'), ids))
    .orderBy('rank')
    .orderBy('i.leavesAt', 'desc')
    .limit(literal(MOST_OF_A_KIND));
  return homeworkReads
    .selectFrom(best.as('best'))
    .selectAll()
    .select((eb) => {
      const { id, personId } = refs(eb).best;
      return sentTo(id, personId).as('sentTo');
    })
    .orderBy('leavesAt', 'desc');
});

function textOf({ searchText, tagText }: AssignmentRef): SqlValue<string> {
  return sql`(${searchText} || chr(10) || ${tagText})`;
}

function instancesOf(access: Argument<Access>) {
  return homeworkReads.selectFrom('reads.instances as i').where((eb) => inScope(access, refs(eb).i));
}

/** Until it leaves, a sending has the text of its assignment. */
function scheduledMatches(access: Argument<Access>, search: Argument<string>): Expression<string[]> {
  const scheduled = instancesOf(access)
    .select('id')
    .where((eb) => {
      const { i } = refs(eb);
      const searchText = coalesce(i.searchText, ofAssignment(i.assignmentId, 'searchText'));
      return allOf(i.waiting, matchesTerms(searchText, search, 'anywhere'), isShown(i.id));
    });
  return arrayOf(scheduled);
}

function ofAssignment(id: Expression<string>, column: 'title' | 'searchText'): SqlValue<string | null> {
  return scalar(homeworkReads.selectFrom('reads.assignments as own').select(column).where('own.id', '=', id));
}

/** Not if its assignment, or the one person that it went to, is deleted. */
function isShown(id: Expression<string>): Condition {
  const shown = homeworkReads
    .selectFrom('reads.instances as shown')
    .innerJoin('reads.assignments as a', 'a.id', 'shown.assignmentId')
    .leftJoin('reads.people as p', 'p.id', 'shown.personId')
    .select((eb) => allOf(isNull(eb.ref('a.deletedAt')), isNull(eb.ref('p.deletedAt'))).as('isShown'))
    .where('shown.id', '=', id);
  return isTrue(scalar(shown));
}

/** One name more than is shown, to tell that there are more. */
function sentTo(id: Expression<string>, personId: Expression<string | null>): SqlValue<string[]> {
  const groups = homeworkReads
    .selectFrom('reads.instanceGroups as ig')
    .innerJoin('reads.groups as g', 'g.id', 'ig.groupId')
    .select('g.name')
    .where('ig.instanceId', '=', id)
    .where('g.deletedAt', 'is', null)
    .orderBy('g.position')
    .limit(literal(MOST_NAMED + 1));
  const chosen = homeworkReads
    .selectFrom('reads.instancePeople as ip')
    .select('ip.personId')
    .where('ip.instanceId', '=', id)
    .limit(literal(MOST_NAMED + 1));
  const people = homeworkReads
    .selectFrom('reads.people as p')
    .select('p.fullName')
    .where((eb) => among(eb.ref('p.id'), sql<string[]>`${arrayOf(chosen)} || ${personId}`))
    .where('p.deletedAt', 'is', null)
    .orderBy('p.sortKey');
  return sql`coalesce(nullif(${arrayOf(groups)}, '{}'), ${arrayOf(people)})`;
}
