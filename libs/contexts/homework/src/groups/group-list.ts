import type { Sql } from '@chalkpost/database';
import {
  allOf,
  compiledOnce,
  countAll,
  countRows,
  firstOf,
  isNotNull,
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
import { sql, type Expression } from 'kysely';
import { homeworkReads, type HomeworkTables } from '../read-schema';
import type { Owing } from '../recipients/current-work';
import { readGroupFigures, type GroupFigures } from './group-figures';
import { groupRows, type GroupRow, type GroupView } from './group-queries';

export const groupSorts = ['created', 'name', 'members', 'open', 'owed', 'overdue', 'toReview'] as const;

export interface GroupsFilter extends Paging, Options {
  search?: string;
  owing?: Owing;
}

/** What changes the text of the statements. */
interface Options {
  archived?: boolean;
  sort?: (typeof groupSorts)[number];
  direction?: Direction;
}

/** `counts` is JSON: the groups that pass the filter, each with the figure to sort by. */
type Values = Arguments<Paging & { access: Access; search?: string; counts?: string }>;
type GroupRef = RowRef<HomeworkTables['reads.groups']>;

const sortedFigures: Partial<Record<string, keyof GroupFigures>> = {
  open: 'openCount',
  owed: 'owedCount',
  overdue: 'overdueCount',
  toReview: 'toReviewCount',
};

export async function listGroups(
  db: Sql,
  access: Access,
  filter: GroupsFilter,
  now: number,
): Promise<Page<GroupView> & { total: number }> {
  const { search, cursor, limit, archived, sort, direction } = filter;
  const all = await figuresOfAll(db, access, filter, now);
  const values = { access, search, cursor, limit, counts: all?.counts };
  const { items, nextCursor } = toPage(await findPage(db, values, { archived, sort, direction }), filter);
  const isWhole = !cursor && !nextCursor;
  const total = isWhole
    ? items.length
    : firstOf(await countMatching(db, values, { archived }), 'Groups').total;
  const figuresOf = all?.figuresOf ?? (await readGroupFigures(db, access, items, now));
  return { items: items.map((group) => ({ ...group, ...figuresOf(group.id) })), nextCursor, total };
}

/** Filtering or sorting by a figure needs every group's. They are worked out once, for the page and the total too. */
async function figuresOfAll(
  db: Sql,
  access: Access,
  { search, archived, owing, sort = 'created' }: GroupsFilter,
  now: number,
): Promise<{ counts: string; figuresOf: (id: string) => GroupFigures } | undefined> {
  const sorted = sortedFigures[sort];
  if (!owing && !sorted) return undefined;
  const groups = await findIds(db, { access, search }, { archived });
  const figuresOf = await readGroupFigures(db, access, groups, now);
  const passing = groups.filter(({ id }) => !owing || figuresOf(id)[`${owing}Count`] > 0);
  const counts = passing.map(({ id }) => [id, sorted ? figuresOf(id)[sorted] : 0]);
  return { counts: JSON.stringify(Object.fromEntries(counts)), figuresOf };
}

const findPage = compiledOnce((values: Values, options: Options): Expression<GroupRow> => {
  const { sort = 'created', direction = sort === 'created' ? 'desc' : 'asc' } = options;
  const listed = groupRows(values.access).where((eb) => isListed(refs(eb).g, values, options));
  const byName = (g: GroupRef): Expression<string> => textKey(withPaddedNumbers(g.searchText), g.id);
  const figure = (g: GroupRef): Expression<number | null> =>
    sort === 'members' ? countRows(memberIdsOf(g.id)) : countIn(values.counts, g);
  if (sort === 'created') return onePage(listed, ['g.position', direction], values);
  if (sort === 'name') return onePage(listed, [({ g }) => byName(g), direction], values);
  return onePage(listed, [({ g }) => rankKey(figure(g), direction, byName(g)), 'asc'], values);
});

const everyGroup = homeworkReads.selectFrom('reads.groups as g');

const findIds = compiledOnce((values: Arguments<{ access: Access; search?: string }>, options: Options) =>
  everyGroup.select('g.id').where((eb) => isListed(refs(eb).g, values, options)),
);

const countMatching = compiledOnce((values: Values, options: Options) =>
  everyGroup.select(countAll.as('total')).where((eb) => isListed(refs(eb).g, values, options)),
);

function isListed(
  g: GroupRef,
  { access, search, counts }: Omit<Values, keyof Paging>,
  { archived }: Options,
): Condition {
  return allOf(
    (archived ? isArchived : isOnRoster)(access, g),
    matching(g.searchText, search),
    when(counts, () => isNotNull(countIn(counts, g))),
  );
}

/** The subquery has Postgres parse the JSON once, and not for each row. */
function countIn(counts: Values['counts'], g: GroupRef): Expression<number | null> {
  return sql`((select ${counts}::text::jsonb) ->> ${g.id}::text)::integer`;
}
