import type { Sql } from '@chalkpost/database';
import {
  allOf,
  countRows,
  findRows,
  inScope,
  isNotNull,
  isNull,
  jsonList,
  refs,
  type Argument,
  type Condition,
  type RowRef,
  type SqlValue,
} from '@chalkpost/projections';
import type { Access } from '@chalkpost/rules';
import type { ListedPerson } from '../import/import-list.rules';
import { rosterReads } from '../read-schema';

type PersonOrGroup = RowRef<{ teacher: string; archivedAt: Date | null; deletedAt: Date | null }>;

/** Whether a person or a group is in this user's roster, and neither archived nor deleted. */
export function isOnRoster(access: Argument<Access>, row: PersonOrGroup): Condition {
  return allOf(isKept(access, row), isNull(row.archivedAt));
}

export function isArchived(access: Argument<Access>, row: PersonOrGroup): Condition {
  return allOf(isKept(access, row), isNotNull(row.archivedAt));
}

/** On the roster, or archived. */
export function isKept(access: Argument<Access>, row: PersonOrGroup): Condition {
  return allOf(inScope(access, row), isNull(row.deletedAt));
}

/** Everybody by name, with the names of their groups, as an import would list them. */
export async function listRoster(db: Sql, access: Access): Promise<ListedPerson[]> {
  const query = rosterReads
    .selectFrom('reads.people as p')
    .select([
      'fullName',
      'email',
      'notes',
      'guardianEmail',
      'externalId',
      'unsubscribed',
      'guardianUnsubscribed',
    ])
    .select((eb) =>
      eb
        .selectFrom('reads.memberships as m')
        .innerJoin('reads.groups as g', 'g.id', 'm.groupId')
        .select((eb) => jsonList(eb.ref('g.name'), eb.ref('g.position')).as('names'))
        .whereRef('m.personId', '=', 'p.id')
        .where('g.archivedAt', 'is', null)
        .$asScalar()
        .as('groups'),
    )
    .where((eb) => isOnRoster(access, refs(eb).p))
    .orderBy('p.sortKey');
  return findRows(db, query);
}

export function countPeople(access: Argument<Access>): SqlValue<number> {
  return countRows(rosterReads.selectFrom('reads.people as p').where((eb) => isOnRoster(access, refs(eb).p)));
}

export function countGroups(access: Argument<Access>): SqlValue<number> {
  return countRows(rosterReads.selectFrom('reads.groups as g').where((eb) => isOnRoster(access, refs(eb).g)));
}
