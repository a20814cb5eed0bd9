import { arrayOf, asUuid, type Argument, type SqlValue } from '@chalkpost/projections';
import { rosterReads } from '../read-schema';

/** The ids of a person and of all duplicates that were merged into them. Mail and history keep the id that they had. */
export function withDuplicates(personId: Argument<string>): SqlValue<string[]> {
  const duplicates = rosterReads.selectFrom('reads.people').select('id').where('mergedInto', '=', personId);
  return arrayOf(rosterReads.selectNoFrom(asUuid(personId).as('id')).unionAll(duplicates));
}
