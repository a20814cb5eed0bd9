import type { ReadModel, Table } from '../projection/read-model';

/** The accounts that are being deleted. The row is the last of an account to go. */
const deletions: Table<{ teacher: string; correlationId: string }> = { name: 'deletions', key: ['teacher'] };

export const deletionModel: ReadModel = {
  statements: [`create table deletions (teacher uuid primary key, correlation_id text)`],

  project({ type, teacher, correlationId }, rows) {
    if (type === 'AccountDeletionRequested' || type === 'AccountErased')
      rows.put(deletions, { teacher, correlationId });
    if (type === 'AccountDeleted') rows.delete(deletions, { teacher });
  },
};
