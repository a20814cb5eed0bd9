import { sql, type RawBuilder } from 'kysely';

/** For `= any(…)`: a person, and all who were merged into them. Mail and history keep the id that they had. */
export function withDuplicates(personId: string): RawBuilder<unknown> {
  return sql`array(select ${personId}::uuid union all select id from reads.people where merged_into = ${personId})`;
}
