import { peopleOfInstance, type ChosenPeople, type InstanceRef } from '@chalkpost/homework';
import {
  allOf,
  caseWhen,
  countRows,
  exists,
  jsonList,
  literal,
  refs,
  scalar,
  when,
  type Argument,
  type SqlValue,
  type Subquery,
} from '@chalkpost/projections';
import { sql, type Expression } from 'kysely';
import { jsonBuildObject } from 'kysely/helpers/postgres';
import { schedulesReads } from '../read-schema';
import type { Bucket } from './recount';

/** To name the first few of more people, every row of a page would have to sort them all. */
const MOST_TO_NAME = 100;

/** A sending can go to hundreds of groups, and a row names the oldest few. */
const MOST_PARTS = 6;

export interface PartRow {
  id: string;
  name: string;
  buckets: Bucket[] | null;
}

/** With an instance, each has its part's buckets. */
export function partsOf(
  groupIds: Subquery<{ groupId: string }>,
  onlyGroupId?: Argument<string>,
  instanceId?: Expression<string>,
): SqlValue<PartRow[]> {
  const first = schedulesReads
    .selectFrom(groupIds.as('named'))
    .innerJoin('reads.groups as g', 'g.id', 'named.groupId')
    .select(['g.id', 'g.name', 'g.position'])
    .where((eb) => allOf(when(onlyGroupId, (id) => eb('g.id', '=', id))))
    .orderBy('g.position')
    .limit(literal(MOST_PARTS));
  return schedulesReads
    .selectFrom(first.as('first'))
    .select((eb) => {
      const { id, name, position } = refs(eb).first;
      const part = schedulesReads
        .selectFrom('reads.sendings as part')
        .select('part.buckets')
        .where('part.groupId', '=', id);
      const buckets = instanceId ? scalar(part.where('part.instanceId', '=', instanceId)) : literal(null);
      return jsonList(sql<PartRow>`${jsonBuildObject({ id, name, buckets })}`, position).as('parts');
    })
    .$asScalar();
}

export function personNamed(
  id: Expression<string | null>,
): SqlValue<{ id: string; fullName: string } | null> {
  return scalar(
    schedulesReads
      .selectFrom('reads.people as p')
      .select((eb) => jsonBuildObject({ id: eb.ref('p.id'), fullName: eb.ref('p.fullName') }).as('person'))
      .where('p.id', '=', id),
  );
}

export function chosenPeople(i: InstanceRef, buckets: Expression<Bucket[]>): SqlValue<ChosenPeople | null> {
  const chosen = schedulesReads
    .selectFrom('reads.instancePeople as picked')
    .where('picked.instanceId', '=', i.id);
  const reached = sql<number>`(select sum((bucket ->> 'count')::integer) from jsonb_array_elements(${buckets}) bucket)`;
  const count = caseWhen(i.hasLeft).then(reached).else(countRows(chosen)).end();
  return caseWhen(exists(chosen.offset(literal(MOST_TO_NAME))))
    .then(jsonBuildObject({ count, names: sql<string[]>`'[]'::json` }))
    .else(peopleOfInstance(i))
    .end();
}
