import { hasTable, type Sql } from '@chalkpost/database';
import { START, type EventLog } from '@chalkpost/event-store';
import { findRestore } from '@chalkpost/integrity';
import type { Manifest } from '../format/records';

/** Returns true if the database holds an interrupted restore of this same backup, which can be resumed. */
export async function refuseFullDatabase(db: Sql, { id }: Manifest): Promise<boolean> {
  const restore = await findRestore(db);
  if (restore && !restore.finished) {
    if (restore.backupId === id) return true;
    throw new Error(
      'A restore of another backup into this database was cut short. Repeat it with that file, or start from empty stores.',
    );
  }
  if (!(await hasTable(db, 'migrations'))) return false;
  throw new Error(
    'The database already holds an installation. Restore into an empty one, on which Chalkpost has never started: set DATABASE_URL or DATA_DIR to another, or move "postgres" out of the data folder.',
  );
}

export async function refuseFullLog(log: EventLog): Promise<void> {
  if ((await log.head()) !== START)
    throw new Error('The event log already holds events. Set EVENTSTORE_URL to an empty one.');
}
