import type { Projection, Table } from '@chalkpost/projections';
import type { DeletionEvent } from './deletion.rules';

/** The accounts that are being deleted. The row is the last of an account to go. */
const deletions: Table<{ teacher: string; correlationId: string }> = { name: 'deletions', key: ['teacher'] };

export const deletionProjection: Projection<DeletionEvent> = {
  outlivesAccount: true,
  statements: [`create table deletions (teacher uuid primary key, correlation_id text)`],

  project({ type, teacher, correlationId }, rows) {
    if (type === 'AccountDeletionRequested' || type === 'AccountErased')
      rows.put(deletions, { teacher, correlationId });
    if (type === 'AccountDeleted') rows.delete(deletions, { teacher });
  },
};
