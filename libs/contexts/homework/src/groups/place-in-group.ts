import { allOf, arrayOf, exists, isIn, not, type SqlValue } from '@chalkpost/projections';
import { memberIdsOf } from '@chalkpost/roster';
import { jsonBuildObject } from 'kysely/helpers/postgres';
import { homeworkReads, type RecipientRef } from '../read-schema';

/** How a recipient stands to one of the instance's groups. */
export interface PlaceInGroup {
  hasLeft: boolean;
  /** The names of the instance's other groups that they are in. */
  alsoIn: string[];
}

/** A deleted group has no members, and nobody is said to have left it. */
export function placeInGroup(groupId: string, r: RecipientRef): SqlValue<PlaceInGroup> {
  const standing = homeworkReads
    .selectFrom('reads.groups as own')
    .where('own.id', '=', groupId)
    .where('own.deletedAt', 'is', null);
  const others = homeworkReads
    .selectFrom('reads.instanceGroups as addressed')
    .innerJoin('reads.memberships as membership', 'membership.groupId', 'addressed.groupId')
    .innerJoin('reads.groups as other', 'other.id', 'addressed.groupId')
    .select('other.name')
    .where('addressed.instanceId', '=', r.instanceId)
    .where('membership.personId', '=', r.personId)
    .where('other.id', '<>', groupId)
    .orderBy('other.position');
  const hasLeft = allOf(exists(standing), not(isIn(r.personId, memberIdsOf(groupId))));
  return jsonBuildObject({ hasLeft, alsoIn: arrayOf(others) });
}
