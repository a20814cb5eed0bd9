import { addressKey } from '@chalkpost/contract';
import type { Sql } from '@chalkpost/database';
import {
  allOf,
  compare,
  compiledOnce,
  countAll,
  exists,
  firstOf,
  isIn,
  matching,
  not,
  onePage,
  parameter,
  rankKey,
  refs,
  textKey,
  toPage,
  when,
  type Argument,
  type Arguments,
  type Condition,
  type Direction,
  type Page,
  type Paging,
} from '@chalkpost/projections';
import { currentMemberships, isArchived, isOnRoster, requireOwn, type PersonRef } from '@chalkpost/roster';
import type { Access } from '@chalkpost/rules';
import { sql, type Expression } from 'kysely';
import { homeworkReads } from '../read-schema';
import type { Owing } from '../recipients/current-work';
import { everyoneOwing, lastHandInOf } from './person-figures';
import { personRows, toPersonView, type PersonRow, type PersonView } from './person-queries';

export const personSorts = ['name', 'email', 'owed', 'overdue', 'lastHandIn'] as const;

export interface PeopleFilter extends Paging, Options {
  search?: string;
  email?: string;
  groupId?: string;
  notInGroupId?: string;
}

/** What changes the text of the statements. */
interface Options {
  archived?: boolean;
  ungrouped?: boolean;
  owing?: Owing;
  sort?: (typeof personSorts)[number];
  direction?: Direction;
}

type Values = Arguments<Omit<PeopleFilter, keyof Options> & { access: Access; now: number }>;

export async function listPeople(
  db: Sql,
  access: Access,
  filter: PeopleFilter,
  now: number,
): Promise<Page<PersonView> & { total: number }> {
  const { search, email, groupId, notInGroupId, cursor, limit } = filter;
  const { archived, ungrouped, owing, sort, direction } = filter;
  await requireOwn(db, access, { groupId });
  await requireOwn(db, access, { groupId: notInGroupId });
  const values = { access, now, search, email, groupId, notInGroupId, cursor, limit };
  const options = { archived, ungrouped, owing };
  const { items, nextCursor } = toPage(await findPage(db, values, { ...options, sort, direction }), filter);
  const isWhole = !cursor && !nextCursor;
  const total = isWhole ? items.length : firstOf(await countMatching(db, values, options), 'People').total;
  return { items: items.map(toPersonView), nextCursor, total };
}

/** Postgres works out the selected figures after it has cut the page, so only for the page's rows. */
const findPage = compiledOnce((values: Values, options: Options): Expression<PersonRow> => {
  const { sort = 'name', direction = 'asc' } = options;
  const listed = personRows(values).where((eb) => isListed(refs(eb).p, values, options));
  switch (sort) {
    case 'name':
      return onePage(listed, ['p.sortKey', direction], values);
    case 'email':
      return onePage(listed, [({ p }) => textKey(p.addressKey, p.id), direction], values);
    case 'lastHandIn': {
      const seconds = (p: PersonRef): Expression<number | null> =>
        sql`date_part('epoch', ${lastHandInOf(p.id)})`;
      return onePage(listed, [({ p }) => rankKey(seconds(p), direction, p.sortKey), 'asc'], values);
    }
    default: {
      const ranked = listed.leftJoin(everyoneOwing(sort, values).as('owing'), 'owing.personId', 'p.id');
      return onePage(ranked, [({ p, owing }) => rankKey(owing.count, direction, p.sortKey), 'asc'], values);
    }
  }
});

const countMatching = compiledOnce((values: Values, options: Options) =>
  homeworkReads
    .selectFrom('reads.people as p')
    .select(countAll.as('total'))
    .where((eb) => isListed(refs(eb).p, values, options)),
);

function isListed(p: PersonRef, values: Values, { archived, ungrouped, owing }: Options): Condition {
  const { access, search, email, groupId, notInGroupId } = values;
  const isMemberOf = (id: Argument<string>): Condition =>
    exists(
      homeworkReads
        .selectFrom('reads.memberships as m')
        .where('m.groupId', '=', id)
        .where('m.personId', '=', p.id),
    );
  const currentGroups = homeworkReads.selectFrom(currentMemberships.as('m')).where('m.personId', '=', p.id);
  return allOf(
    (archived ? isArchived : isOnRoster)(access, p),
    matching(p.searchText, search),
    when(email, (address) => compare(p.addressKey, '=', parameter(address, addressKey))),
    when(groupId, isMemberOf),
    when(notInGroupId, (id) => not(isMemberOf(id))),
    when(ungrouped, () => not(exists(currentGroups))),
    when(owing, (kind) =>
      isIn(p.id, homeworkReads.selectFrom(everyoneOwing(kind, values).as('owes')).select('owes.personId')),
    ),
  );
}
