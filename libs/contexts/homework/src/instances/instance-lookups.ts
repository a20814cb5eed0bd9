import type { Sql } from '@chalkpost/database';
import {
  allOf,
  among,
  anyOf,
  compare,
  exists,
  findRows,
  inScope,
  is,
  isIn,
  isNot,
  literal,
  not,
  refs,
  timeAt,
  type Condition,
  type Subquery,
} from '@chalkpost/projections';
import { memberIdsOf, type SetTwice } from '@chalkpost/roster';
import { DAY, type Access } from '@chalkpost/rules';
import { sql } from 'kysely';
import { homeworkReads, type InstanceRef } from '../read-schema';
import { MISSED_AFTER } from '../recipients/status.rules';
import { instancesOfGroup, instancesOfRecipient, offeredAt } from './conditions';

interface Offer {
  group: string;
  dueAfter: string;
}

/** Open instances, by what they depend on. */
export type Dependents =
  | { owedBy: string[] }
  | { readdressed: string }
  | { handedInBy: string }
  | { everSentTo: string }
  | { waitingWithAssignment: string }
  | Offer
  | { returning: string[]; offer?: Offer }
  | { membersOf: string; dueAfter: string }
  | { waitingWithGroup: string };

export async function findInstanceIds(db: Sql, access: Access, dependents: Dependents): Promise<string[]> {
  const query = homeworkReads
    .selectFrom('reads.instances as i')
    .select('i.id')
    .where((eb) => allOf(inScope(access, refs(eb).i), isIn(eb.ref('i.id'), candidates(dependents))));
  return (await findRows(db, query)).map(({ id }) => id);
}

const recipients = homeworkReads.selectFrom('reads.recipients').select('instanceId as id');
const waiting = homeworkReads
  .selectFrom('reads.instances')
  .select('id')
  .where((eb) => eb.ref('waiting'));
const chosen = homeworkReads.selectFrom('reads.instancePeople').select('instanceId');
const toGroups = homeworkReads
  .selectFrom('reads.instanceGroups as ig')
  .innerJoin('reads.instances as i', 'i.id', 'ig.instanceId')
  .select('i.id');

function candidates(dependents: Dependents): Subquery<{ id: string }> {
  if ('owedBy' in dependents) {
    const { owedBy } = dependents;
    return recipients
      .where((eb) => allOf(among(eb.ref('personId'), owedBy), is(eb.ref('progress'), 'open')))
      .union(waiting.where((eb) => among(eb.ref('personId'), owedBy)))
      .union(
        waiting.where((eb) =>
          isIn(
            eb.ref('id'),
            chosen.where((eb) => among(eb.ref('personId'), owedBy)),
          ),
        ),
      );
  }
  if ('readdressed' in dependents) {
    const { readdressed: personId } = dependents;
    return homeworkReads
      .selectFrom('reads.mails')
      .select('instanceId as id')
      .where('personId', '=', personId)
      .where('fault', 'is not', null)
      .union(candidates({ owedBy: [personId] }));
  }
  if ('returning' in dependents) {
    const { returning, offer } = dependents;
    // What reads as open may have been canceled just now, because they left the group before they returned.
    const theirs = recipients.where((eb) =>
      allOf(among(eb.ref('personId'), returning), is(eb.ref('progress'), 'open', 'canceled')),
    );
    return offer ? theirs.union(candidates(offer)) : theirs;
  }
  if ('membersOf' in dependents) {
    const { membersOf: groupId, dueAfter } = dependents;
    return recipients
      .where((eb) => isIn(eb.ref('personId'), memberIdsOf(groupId)))
      .where((eb) =>
        anyOf(
          compare(eb.ref('dueDate'), '>', timeAt(Date.parse(dueAfter))),
          allOf(is(eb.ref('progress'), 'open'), isNot(eb.ref('delivery'), 'sent')),
        ),
      )
      .union(candidates({ waitingWithGroup: groupId }));
  }
  if ('everSentTo' in dependents) return instancesOfRecipient(dependents.everSentTo);
  if ('handedInBy' in dependents)
    return recipients
      .where('personId', '=', dependents.handedInBy)
      .where('progress', '=', literal('submitted'));
  if ('waitingWithAssignment' in dependents)
    return waiting.where('assignmentId', '=', dependents.waitingWithAssignment);
  return 'group' in dependents
    ? toGroups
        .where('ig.groupId', '=', dependents.group)
        .where((eb) => offeredAt(refs(eb).i, timeAt(Date.parse(dependents.dueAfter))))
    : toGroups.where('ig.groupId', '=', dependents.waitingWithGroup).where((eb) => eb.ref('i.waiting'));
}

/** Whether two instances set the same homework. Further apart, they are two weeks of weekly homework. */
export function isSameHomework(theirs: InstanceRef, other: InstanceRef): Condition {
  const secondsApart = sql<number>`abs(extract(epoch from ${theirs.dueDate} - ${other.dueDate}))`;
  return allOf(
    compare(theirs.assignmentId, '=', other.assignmentId),
    compare(secondsApart, '<', (6.5 * DAY) / 1000),
  );
}

/** The assignments that these people have, and that a group was set in another instance, unless both are over. */
export async function findSetTwice(
  db: Sql,
  access: Access,
  { groupId, personIds }: { groupId: string; personIds: string[] },
  now: number,
): Promise<SetTwice[]> {
  const query = homeworkReads
    .selectFrom('reads.instances as other')
    .innerJoin('reads.instances as theirs', (join) =>
      join.on((eb) => isSameHomework(refs(eb).theirs, refs(eb).other)),
    )
    .innerJoin('reads.recipients as r', 'r.instanceId', 'theirs.id')
    .select(['r.personId', 'theirs.assignmentId'])
    .distinct()
    .where((eb) => {
      const { other, theirs, r } = refs(eb);
      const inBoth = homeworkReads
        .selectFrom('reads.recipients as also')
        .where('also.instanceId', '=', other.id)
        .where('also.personId', '=', r.personId);
      return allOf(
        inScope(access, other),
        not(other.waiting),
        not(other.canceled),
        isIn(other.id, instancesOfGroup(groupId)),
        not(isIn(theirs.id, instancesOfGroup(groupId))),
        among(r.personId, personIds),
        isNot(r.progress, 'canceled'),
        anyOf(is(r.progress, 'open'), compare(other.dueDate, '>', timeAt(now))),
        not(exists(inBoth)),
      );
    });
  return (await findRows(db, query)).map((row) => ({ ...row, groupId }));
}

const openWork = homeworkReads.selectFrom('reads.recipients').where('progress', '=', literal('open'));

/** Across all teachers, for the notifier alone: open work whose mail stayed in the local mailbox. */
export async function findMailboxOnly(db: Sql): Promise<{ teacher: string; instanceId: string }[]> {
  return findRows(
    db,
    openWork.select(['teacher', 'instanceId']).distinct().where('transport', '=', 'mailbox'),
  );
}

/** Across all teachers, for the notifier alone: open work of which there may still be something to say. */
export async function findStillOwed(
  db: Sql,
  now: number,
): Promise<{ teacher: string; instanceId: string; personId: string }[]> {
  return findRows(
    db,
    openWork.select(['teacher', 'instanceId', 'personId']).where('dueDate', '>', timeAt(now - MISSED_AFTER)),
  );
}
