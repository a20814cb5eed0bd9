import { tagKey } from '@chalkpost/contract';
import type { Sql } from '@chalkpost/database';
import type { AssignmentRef } from '@chalkpost/homework';
import {
  allOf,
  anyOf,
  coalesce,
  countAll,
  findRows,
  fold,
  hasSearchKeys,
  inScope,
  isNotNull,
  isNull,
  matchesTerms,
  not,
  page,
  refs,
  when,
  type Condition,
  type Page,
  type Paging,
} from '@chalkpost/projections';
import type { Access } from '@chalkpost/rules';
import { sql } from 'kysely';
import { schedulesReads } from '../read-schema';
import { assignmentsOf, withLastSentTo, type AssignmentView } from './assignment-queries';

export const librarySorts = ['created', 'title', 'lastSent'] as const;

export interface LibraryFilter extends Paging {
  search?: string;
  tag?: string;
  /** Quick homework that has been sent, in place of the library. */
  quick?: boolean;
  sort?: (typeof librarySorts)[number];
  direction?: 'asc' | 'desc';
}

export interface TagUse {
  tag: string;
  count: number;
}

const MOST_TAGS = 200;

/** Each order has an index, for the library and for quick homework. */
export async function listAssignments(
  db: Sql,
  access: Access,
  filter: LibraryFilter,
): Promise<Page<AssignmentView>> {
  const { search, tag, quick, sort = 'created', direction = sort === 'title' ? 'asc' : 'desc' } = filter;
  const query = assignmentsOf(access, { asCorrected: true }).where((eb) => {
    const { a } = refs(eb);
    return allOf(
      quick ? allOf(not(a.isReusable), isNotNull(a.lastSentAt)) : a.isReusable,
      isNull(a.deletedAt),
      when(search, (text) => isFound(a, access, text, quick)),
      when(tag, (wanted) => sql<boolean>`${a.tagKeys} ? ${tagKey(wanted)}`),
    );
  });
  const { items, nextCursor } = await page(
    db,
    query,
    [
      ({ a }) =>
        ({
          created: a.position,
          title: quick ? coalesce(a.correctedTitleKey, a.titleKey) : a.titleKey,
          lastSent: a.lastSentKey,
        })[sort],
      direction,
    ],
    filter,
  );
  return { items: items.map(withLastSentTo), nextCursor };
}

/** The keys let an index rule out most rows, so a rare word does not read the history. */
function isFound(a: AssignmentRef, access: Access, search: string, quick = false): Condition {
  const hasOwnKeys = hasSearchKeys(sql`(${a.searchKeys} || ${a.tagSearchKeys})`, access, search);
  const title = quick ? coalesce(a.correctedSearchText, a.searchText) : a.searchText;
  return allOf(
    quick ? anyOf(hasOwnKeys, hasSearchKeys(a.correctedSearchKeys, access, search)) : hasOwnKeys,
    matchesTerms(sql`(${title} || chr(10) || ${a.tagText})`, search, 'anywhere'),
  );
}

/** The library's most used tags, in alphabetical order. Each has the spelling of the oldest homework with it. */
export async function listTags(db: Sql, access: Access): Promise<{ items: TagUse[] }> {
  const uses = sql<{ tag: string; key: string }>`rows from (
    jsonb_array_elements_text(a.tags), jsonb_array_elements_text(a.tag_keys))`;
  const query = schedulesReads
    .selectFrom('reads.assignments as a')
    .crossJoinLateral(uses.as<'used'>(sql`used (tag, key)`))
    .select([sql<string>`(array_agg(used.tag order by a.position))[1]`.as('tag'), countAll.as('count')])
    .where((eb) => {
      const { a } = refs(eb);
      return allOf(inScope(access, a), a.isReusable, isNull(a.deletedAt));
    })
    .groupBy('used.key')
    .orderBy('count', 'desc')
    .orderBy('used.key')
    .limit(MOST_TAGS);
  const { compare } = new Intl.Collator('en', { numeric: true });
  return { items: (await findRows(db, query)).sort((one, other) => compare(fold(one.tag), fold(other.tag))) };
}
