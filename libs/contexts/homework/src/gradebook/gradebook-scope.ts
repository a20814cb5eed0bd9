import { getProfile } from '@chalkpost/accounts';
import type { Sql } from '@chalkpost/database';
import {
  allOf,
  anyOf,
  compare,
  countAll,
  exists,
  findRows,
  inScope,
  isIn,
  isNot,
  isNull,
  isTrue,
  literal,
  not,
  notNull,
  one,
  refs,
  timeAt,
  when,
  type Condition,
  type Operand,
  type Subquery,
} from '@chalkpost/projections';
import { findAnyGroup, isKept, isOnRoster, memberIdsOf, type PersonRef } from '@chalkpost/roster';
import { Invalid, readMoment, readStart, type Access } from '@chalkpost/rules';
import { sql, type Expression } from 'kysely';
import type { AssignmentType } from '../assignments/assignment.rules';
import { isWorkOf, wasEnrolled } from '../groups/group-work';
import { instancesOfGroup } from '../instances/conditions';
import { audienceNameOf } from '../instances/instance-people';
import { homeworkReads, type InstanceRef, type RecipientRef } from '../read-schema';

export interface GradebookFilter {
  groupId?: string;
  /** The first and the last day on which homework is due. */
  from?: string;
  to?: string;
}

export interface GradebookColumn {
  instanceId: string;
  assignmentId: string;
  title: string;
  type: AssignmentType;
  maxScore: number | null;
  /** The names of its people or groups. */
  to: string;
  dueDate: Date;
}

/** Which people and instances a gradebook has. */
export interface GradebookScope extends GradebookFilter {
  groupName: string | null;
  groupArchived: boolean;
  groupDeleted: boolean;
  timeZone: string;
  hasRow: (p: PersonRef) => Condition;
  hasColumn: (i: InstanceRef) => Condition;
  /** Whether the person is no longer in the group. */
  hasLeft: (p: PersonRef) => Condition;
  /** Whether it is the group's work. */
  owns: (r: RecipientRef) => Condition;
}

/**
 * A group's gradebook is its work, and outlives the group. Someone who has left keeps a row if they have work in it.
 * So does someone who is archived. The gradebook of everyone has them only in a range of dates with an end.
 * An instance that nobody with a row has, or that is canceled for all of them, would be an empty column.
 */
export async function findScope(db: Sql, access: Access, filter: GradebookFilter): Promise<GradebookScope> {
  const { groupId, from, to } = filter;
  if (from && to && from > to) throw new Invalid('from must not be after to');
  const group = groupId ? await findAnyGroup(db, access, groupId) : undefined;
  const { timeZone } = await getProfile(db, access);
  const end = to ? readMoment(to, timeZone, 'to') : undefined;
  const isByEnd = (time: Expression<Date>): Condition =>
    allOf(when(end, (last) => compare(time, '<=', timeAt(last))));
  const owns = (r: RecipientRef): Condition => allOf(when(groupId, (id) => isWorkOf(id, r)));
  const inRange = (i: InstanceRef): Condition =>
    allOf(
      when(from, (day) => compare(i.dueDate, '>=', timeAt(readStart(day, timeZone, 'from')))),
      isByEnd(i.dueDate),
    );
  const isCounted = (r: RecipientRef, i: InstanceRef): Condition =>
    allOf(isNot(r.progress, 'canceled'), owns(r), inRange(i));
  const showsArchived = Boolean(groupId ?? to);
  return {
    ...{ groupId, from, to, timeZone, owns },
    groupName: group?.name ?? null,
    groupArchived: group?.archived ?? false,
    groupDeleted: group?.deleted ?? false,
    hasRow: (p) => {
      if (groupId)
        return allOf(isKept(access, p), isIn(p.id, presentOrWithWork(groupId, isByEnd, isCounted)));
      if (!showsArchived) return isOnRoster(access, p);
      return allOf(
        isKept(access, p),
        anyOf(allOf(isNull(p.archivedAt), isByEnd(p.createdAt)), hasWork(p.id, isCounted)),
      );
    },
    hasColumn: (i) =>
      allOf(
        inScope(access, i),
        hasWorkOfAny(i, (p) => (showsArchived ? isKept : isOnRoster)(access, p), groupId),
        when(groupId, (id) => isIn(i.id, instancesOfGroup(id))),
        inRange(i),
      ),
    hasLeft: (p) => (groupId && !group?.deleted ? not(isIn(p.id, memberIdsOf(groupId))) : literal(false)),
  };
}

/** A group's members, unless they joined after the range, and whoever else has work that counts. */
function presentOrWithWork(
  groupId: string,
  isByEnd: (time: Expression<Date>) => Condition,
  isCounted: (r: RecipientRef, i: InstanceRef) => Condition,
): Subquery<{ personId: string }> {
  const present = homeworkReads
    .selectFrom('reads.memberships as m')
    .select('m.personId')
    .where('m.groupId', '=', groupId)
    .where((eb) => isByEnd(eb.ref('m.joinedAt')));
  return homeworkReads
    .selectFrom('reads.enrolments as e')
    .select('e.personId')
    .where('e.groupId', '=', groupId)
    .where((eb) => anyOf(isIn(eb.ref('e.personId'), present), hasWork(eb.ref('e.personId'), isCounted)));
}

function hasWork(
  personId: Operand<string>,
  isCounted: (r: RecipientRef, i: InstanceRef) => Condition,
): Condition {
  return exists(
    homeworkReads
      .selectFrom('reads.recipients as r')
      .innerJoin('reads.instances as i', 'i.id', 'r.instanceId')
      .where('r.personId', '=', personId)
      .where((eb) => isCounted(refs(eb).r, refs(eb).i)),
  );
}

/** `is true` and `limit 1` keep Postgres from joins: it lists the people once, and each instance costs one look-up. */
function hasWorkOfAny(i: InstanceRef, isShown: (p: PersonRef) => Condition, groupId?: string): Condition {
  const everyone = homeworkReads
    .selectFrom('reads.people as p')
    .select('p.id')
    .where((eb) => isShown(refs(eb).p));
  return homeworkReads
    .selectFrom('reads.recipients as recipient')
    .select(literal(true).as('found'))
    .where('recipient.instanceId', '=', i.id)
    .where((eb) => {
      const { recipient } = refs(eb);
      return allOf(
        isNot(recipient.progress, 'canceled'),
        isTrue(isIn(recipient.personId, everyone)),
        when(groupId, (id) => wasEnrolled(id, recipient, i)),
      );
    })
    .limit(literal(1))
    .$asScalar();
}

/** The latest due time first. */
export function findColumns(
  db: Sql,
  scope: GradebookScope,
  part?: { offset: number; limit: number },
): Promise<GradebookColumn[]> {
  const query = instancesIn(scope)
    .select((eb) => {
      const { i } = refs(eb);
      return [
        'i.id as instanceId',
        'i.assignmentId',
        notNull(i.title).as('title'),
        notNull(i.type).as('type'),
        sql<number | null>`(${i.scheme} ->> 'maxScore')::double precision`.as('maxScore'),
        'i.dueDate',
        audienceNameOf(i).as('to'),
      ];
    })
    .orderBy('i.dueDate', 'desc')
    .orderBy('i.position', 'desc')
    .offset(part?.offset ?? 0)
    .limit(part?.limit ?? null);
  return findRows(db, query);
}

export async function countColumns(db: Sql, scope: GradebookScope): Promise<number> {
  return (await one(db, instancesIn(scope).select(countAll.as('count')), 'Homework')).count;
}

export function columnIds(scope: GradebookScope): Subquery<{ id: string }> {
  return instancesIn(scope).select('i.id');
}

function instancesIn(scope: GradebookScope) {
  return homeworkReads.selectFrom('reads.instances as i').where((eb) => scope.hasColumn(refs(eb).i));
}
