import type { Sql } from '@chalkpost/database';
import {
  allOf,
  among,
  arrayOf,
  compiledOnce,
  countAll,
  countRows,
  firstOf,
  literal,
  matching,
  onePage,
  rankKey,
  refs,
  textKey,
  toPage,
  when,
  withPaddedNumbers,
  type Arguments,
  type Condition,
  type Direction,
  type Page,
  type Paging,
  type RowRef,
} from '@chalkpost/projections';
import { isArchived, isOnRoster, memberIdsOf } from '@chalkpost/roster';
import type { Access } from '@chalkpost/rules';
import type { Expression } from 'kysely';
import { homeworkReads, type HomeworkTables } from '../read-schema';
import type { Owing } from '../recipients/current-work';
import { figuresOfGroups, withFigures } from './group-figures';
import { groupRows, type GroupRow, type GroupView } from './group-queries';

export const groupSorts = ['created', 'name', 'members', 'open', 'owed', 'overdue', 'toReview'] as const;

export interface GroupsFilter extends Paging, Options {
  search?: string;
}

/** What changes the text of the statements. */
interface Options {
  archived?: boolean;
  owing?: Owing;
  sort?: (typeof groupSorts)[number];
  direction?: Direction;
}

type Values = Arguments<Paging & { access: Access; now: number; search?: string }>;
type GroupRef = RowRef<HomeworkTables['reads.groups']>;

export async function listGroups(
  db: Sql,
  access: Access,
  filter: GroupsFilter,
  now: number,
): Promise<Page<GroupView> & { total: number }> {
  const { search, cursor, limit, archived, owing, sort, direction } = filter;
  const values = { access, now, search, cursor, limit };
  const { items, nextCursor } = toPage(
    await findPage(db, values, { archived, owing, sort, direction }),
    filter,
  );
  const isWhole = !cursor && !nextCursor;
  const total = isWhole
    ? items.length
    : firstOf(await countMatching(db, values, { archived, owing }), 'Groups').total;
  return { items: await withFigures(db, access, items, now), nextCursor, total };
}

const findPage = compiledOnce((values: Values, options: Options): Expression<GroupRow> => {
  const { sort = 'created', direction = sort === 'created' ? 'desc' : 'asc' } = options;
  const listed = groupRows(values.access).where((eb) => isListed(refs(eb).g, values, options));
  const byName = (g: GroupRef): Expression<string> => textKey(withPaddedNumbers(g.searchText), g.id);
  switch (sort) {
    case 'created':
      return onePage(listed, ['g.position', direction], values);
    case 'name':
      return onePage(listed, [({ g }) => byName(g), direction], values);
    case 'members':
      return onePage(
        listed,
        [({ g }) => rankKey(countRows(memberIdsOf(g.id)), direction, byName(g)), 'asc'],
        values,
      );
    default: {
      const ranked = listed.leftJoin(figuresOfAll(values, options).as('figures'), 'figures.groupId', 'g.id');
      return onePage(
        ranked,
        [({ g, figures }) => rankKey(figures[`${sort}Count`], direction, byName(g)), 'asc'],
        values,
      );
    }
  }
});

const countMatching = compiledOnce((values: Values, options: Options) =>
  homeworkReads
    .selectFrom('reads.groups as g')
    .select(countAll.as('total'))
    .where((eb) => isListed(refs(eb).g, values, options)),
);

function isListed(g: GroupRef, values: Values, options: Options): Condition {
  return allOf(
    (options.archived ? isArchived : isOnRoster)(values.access, g),
    matching(g.searchText, values.search),
    when(options.owing, (owing) => {
      const those = homeworkReads
        .selectFrom(figuresOfAll(values, options).as('owes'))
        .select('owes.groupId')
        .where(`owes.${owing}Count`, '>', literal(0));
      return among(g.id, arrayOf(those));
    }),
  );
}

function figuresOfAll(values: Values, { archived }: Options): ReturnType<typeof figuresOfGroups> {
  const all = homeworkReads
    .selectFrom('reads.groups as every')
    .select('every.id')
    .where((eb) => (archived ? isArchived : isOnRoster)(values.access, refs(eb).every));
  return figuresOfGroups(arrayOf(all), values);
}
