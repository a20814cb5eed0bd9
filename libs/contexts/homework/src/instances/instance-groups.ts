import {
  allOf,
  arrayOf,
  commaList,
  literal,
  refs,
  scalar,
  when,
  type Argument,
  type SqlValue,
} from '@chalkpost/projections';
import { groupList } from '@chalkpost/roster';
import type { Expression } from 'kysely';
import { homeworkReads } from '../read-schema';

export function groupIdsOfInstance(instanceId: Expression<string>): SqlValue<string[]> {
  return arrayOf(
    homeworkReads
      .selectFrom('reads.instanceGroups as addressed')
      .select('addressed.groupId')
      .where('addressed.instanceId', '=', instanceId),
  );
}

export function groupsOfInstance(instanceId: Expression<string>): SqlValue<{ id: string; name: string }[]> {
  return addressedGroups(instanceId)
    .select((eb) => groupList(refs(eb).addressedGroup).as('groups'))
    .$asScalar();
}

/** With commas between them, oldest first. With `onlyGroupId`, the name of that one if it is among them. */
export function groupNamesOfInstance(
  instanceId: Expression<string | null>,
  onlyGroupId?: Argument<string>,
): SqlValue<string | null> {
  return scalar(
    addressedGroups(instanceId)
      .select((eb) => commaList(eb.ref('addressedGroup.name'), eb.ref('addressedGroup.position')).as('names'))
      .where((eb) => allOf(when(onlyGroupId, (id) => eb('addressedGroup.id', '=', id)))),
  );
}

export function firstGroupSearchText(instanceId: Expression<string>): SqlValue<string | null> {
  return scalar(
    addressedGroups(instanceId)
      .select('addressedGroup.searchText')
      .orderBy('addressedGroup.position')
      .limit(literal(1)),
  );
}

function addressedGroups(instanceId: Expression<string | null>) {
  return homeworkReads
    .selectFrom('reads.instanceGroups as addressed')
    .innerJoin('reads.groups as addressedGroup', 'addressedGroup.id', 'addressed.groupId')
    .where('addressed.instanceId', '=', instanceId);
}
