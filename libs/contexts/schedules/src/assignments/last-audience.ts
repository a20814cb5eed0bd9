import { formatCount } from '@chalkpost/contract';
import { NAMED_AT_MOST } from '@chalkpost/kernel';
import { arrayOf, caseWhen, countRows, exists, isNull, literal, type SqlValue } from '@chalkpost/projections';
import type { Expression } from 'kysely';
import { jsonBuildObject } from 'kysely/helpers/postgres';
import { schedulesReads } from '../read-schema';

export interface Audience {
  names: string[];
  count: number;
}

/** The groups that an instance went to or, if it went to none, its people. Only the first few are named. */
export function audienceOfInstance(instanceId: Expression<string | null>): SqlValue<Audience | null> {
  const groups = schedulesReads
    .selectFrom('reads.instanceGroups as sentTo')
    .innerJoin('reads.groups as named', 'named.id', 'sentTo.groupId')
    .select('named.name')
    .where('sentTo.instanceId', '=', instanceId);
  const people = schedulesReads
    .selectFrom('reads.recipients as sentTo')
    .innerJoin('reads.people as named', 'named.id', 'sentTo.personId')
    .select('named.fullName')
    .where('sentTo.instanceId', '=', instanceId);
  const firstGroups = arrayOf(groups.orderBy('named.position').limit(literal(NAMED_AT_MOST)));
  const firstPeople = arrayOf(people.orderBy('named.sortKey').limit(literal(NAMED_AT_MOST)));
  return caseWhen(isNull(instanceId))
    .then(literal(null))
    .when(exists(groups))
    .then(jsonBuildObject({ names: firstGroups, count: countRows(groups) }))
    .else(jsonBuildObject({ names: firstPeople, count: countRows(people) }))
    .end();
}

/** "7A, 7B, 8A and 2 more". */
export function nameAudience({ names, count }: Audience): string | null {
  const more = count > names.length ? ` and ${formatCount(count - names.length)} more` : '';
  return names.length > 0 ? names.join(', ') + more : null;
}
