import type { RecipientMerge } from '@chalkpost/domain';
import { sql, type RawBuilder } from 'kysely';
import type { Changes } from '../projection/changes';
import type { Table } from '../projection/read-model';

/** For `= any(…)`: a person, and all who were merged into them. Mail and history keep the id that they had. */
export function withDoubles(personId: string): RawBuilder<unknown> {
  return sql`array(select ${personId}::uuid union all select id from reads.people where merged_into = ${personId})`;
}

/** For a table with one row for each recipient's newest work: only that of the one who was further stays. */
export function moveFurtherWork(
  rows: Changes,
  table: { name: string; key: string[] },
  { streamId: instanceId, data }: { streamId: string; data: RecipientMerge },
): void {
  const { personId, fromPersonId, takesOver } = data;
  const work = table as Table<{ instanceId: string; personId: string }>;
  rows.delete(work, { instanceId, personId: takesOver ? personId : fromPersonId });
  if (takesOver) rows.move(work, { instanceId, personId: fromPersonId }, { personId });
}
