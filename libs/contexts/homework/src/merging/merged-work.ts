import { Changes, type Table } from '@chalkpost/projections';
import type { RecipientMerge } from '../instances/instance-events.rules';

/**
 * For a table with one row for each recipient's newest work. On a merge it keeps the row of whichever person
 * had got further.
 */
export function moveFurtherWork(
  rows: Changes,
  table: { name: string; key: string[]; create: string },
  { streamId: instanceId, data }: { streamId: string; data: RecipientMerge },
): void {
  const { personId, fromPersonId, takesOver } = data;
  const work = table as Table<{ instanceId: string; personId: string }>;
  rows.delete(work, { instanceId, personId: takesOver ? personId : fromPersonId });
  if (takesOver) rows.move(work, { instanceId, personId: fromPersonId }, { personId });
}
