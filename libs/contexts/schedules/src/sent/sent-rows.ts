import { isHeldInstance, type InstanceRef, type RecipientRef } from '@chalkpost/homework';
import {
  allOf,
  caseWhen,
  coalesce,
  compare,
  compiledOnce,
  countRows,
  inScope,
  is,
  isNotNull,
  isNull,
  isTrue,
  literal,
  not,
  refs,
  scalar,
  type Argument,
  type Arguments,
  type Condition,
} from '@chalkpost/projections';
import { currentAmong } from '@chalkpost/roster';
import type { Access } from '@chalkpost/rules';
import { sql, type Expression } from 'kysely';
import { schedulesReads } from '../read-schema';
import type { SentSubjects } from './narrowing';
import { bucketOf, WHOLE, type Bucket } from './recount';
import { chosenPeople, partsOf, personNamed } from './sent-audience';

type Values = Arguments<SentSubjects & { access: Access; ids: string[] }>;

export const findInstanceRows = compiledOnce(({ access, ids, groupId, personId }: Values) =>
  eachOf(ids, (id) =>
    schedulesReads
      .selectFrom('reads.instances as i')
      .innerJoin('reads.assignments as a', 'a.id', 'i.assignmentId')
      .innerJoin('reads.sendings as whole', (join) =>
        join.onRef('whole.instanceId', '=', 'i.id').on('whole.groupId', '=', literal(WHOLE)),
      )
      .innerJoin('reads.sendings as s', (join) =>
        join.onRef('s.instanceId', '=', 'i.id').on('s.groupId', '=', groupId ?? literal(WHOLE)),
      )
      .leftJoin('reads.recipients as r', (join) =>
        join
          .onRef('r.instanceId', '=', 'i.id')
          .on((eb) => (personId ? eb('r.personId', '=', personId) : literal(false))),
      )
      .select(['i.id', 'i.assignmentId', 'i.runId', 'i.waiting', 'i.canceled', 'i.scheduledSendDate'])
      .select([
        'a.isReusable',
        'a.deletedAt',
        's.leavesAt',
        'whole.buckets as allBuckets',
        'i.dueDate as sharedDueDate',
      ])
      .select((eb) => {
        const { i, a, s, r, whole } = refs(eb);
        const isOwn = isNotNull(r.personId);
        const own = sql<Bucket[]>`jsonb_build_array(${bucketOf(r as RecipientRef)})`;
        const groupIds = schedulesReads
          .selectFrom('reads.instanceGroups as addressed')
          .select('addressed.groupId')
          .where('addressed.instanceId', '=', i.id);
        const awaitsWork = sql<boolean>`${whole.buckets} @> '[{"progress": "open", "delivery": "sent", "expectsWork": true}]'`;
        return [
          coalesce(i.title, a.title).as('title'),
          coalesce(i.type, a.type).as('type'),
          coalesce(r.dueDate, i.dueDate).as('dueDate'),
          caseWhen(isOwn).then(r.sentAt).else(s.sentAt).end().as('sentAt'),
          caseWhen(isOwn).then(own).else(s.buckets).end().as('buckets'),
          isOwn.as('isOwn'),
          isHeldInstance(i).as('isHeldUnsent'),
          caseWhen(awaitsWork).then(canRemindAnyone(i)).else(literal(false)).end().as('takesReminders'),
          personNamed(i.personId).as('person'),
          chosenPeople(i, whole.buckets).as('people'),
          partsOf(groupIds, groupId, personId ? undefined : i.id).as('parts'),
          countRows(groupIds).as('groupCount'),
        ];
      })
      .where((eb) => allOf(inScope(access, refs(eb).i), compare(eb.ref('i.id'), '=', id))),
  ),
);

export const findStepRows = compiledOnce(({ access, ids, groupId }: Values) =>
  eachOf(ids, (id) =>
    schedulesReads
      .selectFrom('reads.comingSteps as c')
      .innerJoin('reads.runs as run', 'run.id', 'c.runId')
      .innerJoin('reads.assignments as a', 'a.id', 'c.assignmentId')
      .select(['c.instanceId as id', 'c.assignmentId', 'c.runId', 'c.step', 'a.title', 'a.type'])
      .select(['c.dueDate', 'c.leavesAt', 'c.held', 'c.paused'])
      .select((eb) => {
        const { run } = refs(eb);
        const groupIds = currentAmong(run.groupIds);
        return [
          personNamed(run.personId).as('person'),
          partsOf(groupIds, groupId).as('parts'),
          countRows(groupIds).as('groupCount'),
        ];
      })
      .where((eb) => allOf(inScope(access, refs(eb).c), compare(eb.ref('c.instanceId'), '=', id))),
  ),
);

/** One look-up for each id. Given the list at once, Postgres may read whole tables to join them. */
function eachOf<Row>(
  ids: Argument<string[]>,
  find: (id: Expression<string>) => Expression<Row>,
): Expression<Row> {
  const found = find(sql`wanted.id`);
  return sql`select found.* from unnest(${ids}::uuid[]) wanted (id), lateral (select * from ${found} sole limit 1) found`;
}

/** It follows the key and stops at the first such recipient. The `case` keeps Postgres off the indexes of all open work. */
function canRemindAnyone(i: InstanceRef): Condition {
  const found = schedulesReads
    .selectFrom('reads.recipients as owing')
    .select(literal(true).as('found'))
    .where('owing.instanceId', '=', i.id)
    .where((eb) => {
      const { progress, delivery, personId } = refs(eb).owing;
      const takesMail = schedulesReads
        .selectFrom('reads.people as p')
        .select((eb) => allOf(not(eb.ref('p.unsubscribed')), isNull(eb.ref('p.archivedAt'))).as('takesMail'))
        .where('p.id', '=', personId);
      return caseWhen(allOf(is(progress, 'open'), is(delivery, 'sent')))
        .then(isTrue(scalar(takesMail)))
        .else(literal(false))
        .end();
    })
    .orderBy('owing.personId')
    .limit(literal(1));
  return isTrue(scalar(found));
}
