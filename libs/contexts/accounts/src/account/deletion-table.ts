import { column, defineTable, type Projection } from '@chalkpost/projections';
import type { DeletionEvent } from './deletion.rules';

/** The accounts that are being deleted. The row is the last of an account to go. */
export const deletionTable = defineTable(
  'deletions',
  {
    teacher: column.uuid,
    correlationId: column.text,
  },
  { key: ['teacher'] },
);

export const deletionProjection: Projection<DeletionEvent> = {
  outlivesAccount: true,
  statements: [deletionTable.create],

  project({ type, teacher, correlationId }, rows) {
    if (type === 'AccountDeletionRequested' || type === 'AccountErased')
      rows.put(deletionTable, { teacher, correlationId });
    if (type === 'AccountDeleted') rows.delete(deletionTable, { teacher });
  },
};
