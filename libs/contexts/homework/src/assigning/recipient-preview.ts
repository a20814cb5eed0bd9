import type { Sql } from '@chalkpost/database';
import { NAMED_AT_MOST } from '@chalkpost/kernel';
import { among, countRows, findRows, inScope, refs } from '@chalkpost/projections';
import { isOnRoster, memberIdsOf } from '@chalkpost/roster';
import type { Access } from '@chalkpost/rules';
import { sql } from 'kysely';
import { requireAllOwn } from '../instances/ownership';
import { homeworkReads } from '../read-schema';

export interface ChosenRecipients {
  groupIds?: string[];
  personIds?: string[];
}

export interface GroupSize {
  id: string;
  name: string;
  memberCount: number;
}

export interface PersonName {
  id: string;
  fullName: string;
}

export interface OverlapView {
  groupIds: string[];
  count: number;
  names: string[];
}

export interface RecipientPreviewView {
  count: number;
  groups: GroupSize[];
  people: (PersonName & { groupId: string | null })[];
  overlaps: OverlapView[];
}

/** Whom these groups and people come to, and who is among them twice. The deleted and the archived are left out. */
export async function previewRecipients(
  db: Sql,
  access: Access,
  { groupIds = [], personIds = [] }: ChosenRecipients,
): Promise<RecipientPreviewView> {
  await requireAllOwn(db, access, 'reads.groups', groupIds, 'Group');
  await requireAllOwn(db, access, 'reads.people', personIds, 'Person');
  const groups = await findGroupSizes(db, access, groupIds);
  const members = await findMembers(
    db,
    access,
    groups.map(({ id }) => id),
  );
  const groupOf = new Map(members.map(({ id, groupIds }) => [id, groupIds[0]]));
  const people = (await findPersonNames(db, access, personIds)).map((person) => ({
    ...person,
    groupId: groupOf.get(person.id) ?? null,
  }));
  return {
    count: members.length + people.filter(({ groupId }) => groupId === null).length,
    groups,
    people,
    overlaps: overlapsAmong(members),
  };
}

export function findGroupSizes(db: Sql, access: Access, ids: string[]): Promise<GroupSize[]> {
  const query = homeworkReads
    .selectFrom('reads.groups as g')
    .select((eb) => ['g.id', 'g.name', countRows(memberIdsOf(eb.ref('g.id'))).as('memberCount')])
    .where((eb) => isOnRoster(access, refs(eb).g))
    .where((eb) => among(eb.ref('g.id'), ids))
    .orderBy('g.position');
  return findRows(db, query);
}

export function findPersonNames(db: Sql, access: Access, ids: string[]): Promise<PersonName[]> {
  const query = homeworkReads
    .selectFrom('reads.people as p')
    .select(['p.id', 'p.fullName'])
    .where((eb) => isOnRoster(access, refs(eb).p))
    .where((eb) => among(eb.ref('p.id'), ids))
    .orderBy('p.sortKey');
  return findRows(db, query);
}

type Member = PersonName & { groupIds: string[] };

function findMembers(db: Sql, access: Access, groupIds: string[]): Promise<Member[]> {
  const query = homeworkReads
    .selectFrom('reads.memberships as m')
    .innerJoin('reads.people as p', 'p.id', 'm.personId')
    .select(['p.id', 'p.fullName'])
    .select((eb) =>
      sql<string[]>`array_agg(${eb.ref('m.groupId')} order by ${eb.ref('m.groupId')})`.as('groupIds'),
    )
    .where((eb) => inScope(access, refs(eb).m))
    .where((eb) => among(eb.ref('m.groupId'), groupIds))
    .groupBy('p.id')
    .orderBy('p.sortKey');
  return findRows(db, query);
}

function overlapsAmong(members: Member[]): OverlapView[] {
  const overlaps = new Map<string, OverlapView>();
  for (const { fullName, groupIds } of members) {
    if (groupIds.length < 2) continue;
    const overlap = overlaps.get(groupIds.join()) ?? { groupIds, count: 0, names: [] };
    overlap.count += 1;
    if (overlap.names.length < NAMED_AT_MOST) overlap.names.push(fullName);
    overlaps.set(groupIds.join(), overlap);
  }
  return [...overlaps.values()];
}
