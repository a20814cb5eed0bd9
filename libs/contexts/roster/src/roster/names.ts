import { among, coalesce, commaList, scalar, type SqlValue } from '@chalkpost/projections';
import type { Expression } from 'kysely';
import { rosterReads } from '../read-schema';

export function nameOfPerson(personId: Expression<string | null>): SqlValue<string | null> {
  return scalar(
    rosterReads
      .selectFrom('reads.people as namedPerson')
      .select('namedPerson.fullName')
      .where('namedPerson.id', '=', personId),
  );
}

/** With commas between them, oldest first. */
export function namesOfGroups(groupIds: Expression<string[] | null>): SqlValue<string | null> {
  return scalar(
    rosterReads
      .selectFrom('reads.groups as namedGroup')
      .select((eb) => commaList(eb.ref('namedGroup.name'), eb.ref('namedGroup.position')).as('names'))
      .where((eb) => among(eb.ref('namedGroup.id'), groupIds)),
  );
}

/** The name of the person, or else those of the groups. */
export function nameOfAudience(
  personId: Expression<string | null>,
  groupIds: Expression<string[]>,
): SqlValue<string | null> {
  return coalesce(nameOfPerson(personId), namesOfGroups(groupIds));
}
