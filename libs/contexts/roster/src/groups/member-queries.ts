import type { Sql } from '@chalkpost/database';
import {
  among,
  exists,
  findRows,
  inScope,
  isNotNull,
  jsonList,
  matching,
  one,
  page,
  refs,
  type Condition,
  type Operand,
  type Page,
  type Paging,
  type RowRef,
  type SqlValue,
  type Subquery,
} from '@chalkpost/projections';
import type { Access } from '@chalkpost/rules';
import type { Expression } from 'kysely';
import { jsonBuildObject } from 'kysely/helpers/postgres';
import { rosterReads, type RosterTables } from '../read-schema';

export interface MemberView {
  personId: string;
  fullName: string;
  email: string;
  joinedAt: Date;
}

export function findGroup(db: Sql, access: Access, id: string): Promise<{ name: string }> {
  const query = rosterReads
    .selectFrom('reads.groups as g')
    .select('name')
    .where((eb) => inScope(access, refs(eb).g))
    .where('id', '=', id)
    .where('deletedAt', 'is', null);
  return one(db, query, 'Group');
}

/** Also finds a group that has been deleted. */
export function findAnyGroup(
  db: Sql,
  access: Access,
  id: string,
): Promise<{ name: string; archived: boolean; deleted: boolean }> {
  const query = rosterReads
    .selectFrom('reads.groups as g')
    .select((eb) => [
      'name',
      isNotNull(eb.ref('deletedAt')).as('deleted'),
      isNotNull(eb.ref('archivedAt')).as('archived'),
    ])
    .where((eb) => inScope(access, refs(eb).g))
    .where('id', '=', id);
  return one(db, query, 'Group');
}

export async function listMemberIds(db: Sql, access: Access, groupId: string): Promise<string[]> {
  const query = rosterReads
    .selectFrom('reads.memberships as m')
    .select('personId')
    .where((eb) => inScope(access, refs(eb).m))
    .where('groupId', '=', groupId);
  return (await findRows(db, query)).map(({ personId }) => personId);
}

export async function listMembers(
  db: Sql,
  access: Access,
  { groupId, search, ...paging }: Paging & { groupId: string; search?: string },
): Promise<Page<MemberView>> {
  await findGroup(db, access, groupId);
  const query = rosterReads
    .selectFrom('reads.memberships as m')
    .innerJoin('reads.people as p', 'p.id', 'm.personId')
    .select(['m.personId', 'p.fullName', 'p.email', 'm.joinedAt'])
    .where((eb) => inScope(access, refs(eb).m))
    .where('m.groupId', '=', groupId)
    .where((eb) => matching(eb.ref('p.searchText'), search));
  return page(db, query, ['p.sortKey', 'asc'], paging);
}

export function memberIdsOf(groupId: Operand<string>): Subquery<{ personId: string }> {
  return rosterReads
    .selectFrom('reads.memberships as membership')
    .select('membership.personId')
    .where('membership.groupId', '=', groupId);
}

export function isArchivedGroup(groupId: Operand<string>): Condition {
  return exists(
    rosterReads
      .selectFrom('reads.groups as shelved')
      .where('shelved.id', '=', groupId)
      .where('shelved.archivedAt', 'is not', null),
  );
}

/** Those of these groups that are neither deleted nor archived. */
export function currentAmong(groupIds: Operand<string[]>): Subquery<{ groupId: string }> {
  return rosterReads
    .selectFrom('reads.groups as remaining')
    .select('remaining.id as groupId')
    .where((eb) => among(eb.ref('remaining.id'), groupIds))
    .where('remaining.deletedAt', 'is', null)
    .where('remaining.archivedAt', 'is', null);
}

/** The memberships through which homework reaches people, which those of archived groups are not. */
export const currentMemberships: Subquery<{ groupId: string; personId: string }> = rosterReads
  .selectFrom('reads.memberships as held')
  .innerJoin('reads.groups as holder', 'holder.id', 'held.groupId')
  .select(['held.groupId', 'held.personId'])
  .where('holder.archivedAt', 'is', null);

/** Has a person once for each of these groups that they are in, unless it is archived. */
export function memberIdsOfAny(groupIds: Operand<string[]>): Subquery<{ personId: string }> {
  return rosterReads
    .selectFrom(currentMemberships.as('membership'))
    .select('membership.personId')
    .where((eb) => among(eb.ref('membership.groupId'), groupIds));
}

/** Oldest first, and without archived ones. */
export function groupsOfPerson(personId: Expression<string>): SqlValue<{ id: string; name: string }[]> {
  return rosterReads
    .selectFrom('reads.memberships as membership')
    .innerJoin('reads.groups as joined', 'joined.id', 'membership.groupId')
    .select((eb) => groupList(refs(eb).joined).as('groups'))
    .where('membership.personId', '=', personId)
    .where('joined.archivedAt', 'is', null)
    .$asScalar();
}

/** Aggregates rows of groups, oldest first. */
export function groupList(
  group: RowRef<RosterTables['reads.groups']>,
): SqlValue<{ id: string; name: string }[]> {
  return jsonList(jsonBuildObject({ id: group.id, name: group.name }), group.position);
}
