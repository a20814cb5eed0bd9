import type { Settings } from '@chalkpost/config';
import { applyMigrations, whileStarting, type Sql } from '@chalkpost/database';
import { EventStoreDbLog } from '@chalkpost/event-store';
import { openFileStore } from '@chalkpost/files';
import { beginRestore, finishRestore, isYetToBeMade, openStores, type Stores } from '@chalkpost/platform';
import { Clock } from '@chalkpost/runtime';
import { readThrough } from '../check-backup';
import type { BackupFile } from '../format/backup-file';
import type { Manifest, Totals } from '../format/records';
import type { PrimaryTables } from '../primary-tables';
import { refuseNewerRelease } from '../release';
import { Loading } from './loading';
import { refuseFullDatabase, refuseFullLog } from './refuse-full-store';

/** `all` is known once the file has been checked, and loading has begun. */
export type RestoreReport = (soFar: Totals, all?: Totals) => void;

/**
 * Nothing is written until the stores have been found empty and the whole file sound. The first write marks
 * the database as unfinished, which no service starts on, and the last one lifts that mark.
 */
export async function restoreBackup(
  backup: BackupFile,
  settings: Settings,
  primary: PrimaryTables[],
  report: RestoreReport,
): Promise<Totals> {
  const { manifest } = backup;
  refuseNewerRelease(manifest, primary);
  // Opening the embedded database would make it.
  let stores = isYetToBeMade(settings) ? undefined : await openStores(settings);
  const files = await openFileStore(settings, new Clock());
  try {
    await (stores ? refuseFull(stores, settings, manifest) : refuseFullEventStore(settings));
    const all = await readThrough(backup, report);

    stores ??= await openStores(settings);
    const { database, log } = stores;
    if (!(await database.tryLock('restore')))
      throw new Error('Another restore into this database is under way.');
    const loading = new Loading(backup, (soFar) => report(soFar, all));
    await whileStarting(database.sql, async (transaction) => {
      if (await refuseFullDatabase(transaction, manifest)) return loading.rows();
      await migrateAsOf(manifest, transaction, primary);
      await loading.rows(transaction);
      for (const { owner, migrations } of primary) await applyMigrations(transaction, owner, migrations);
      await beginRestore(transaction, manifest.id, Date.parse(manifest.takenAt));
    });
    await loading.events(log);
    await loading.files(files);
    await finishRestore(database.sql);
    return all;
  } finally {
    files.close();
    await stores?.close();
  }
}

async function refuseFull({ database, log }: Stores, settings: Settings, manifest: Manifest): Promise<void> {
  const goesOn = await refuseFullDatabase(database.sql, manifest);
  if (!goesOn && settings.eventStoreUrl) await refuseFullLog(log);
}

async function refuseFullEventStore({ eventStoreUrl }: Settings): Promise<void> {
  if (!eventStoreUrl) return;
  const log = await EventStoreDbLog.connect(eventStoreUrl);
  await refuseFullLog(log).finally(() => log.close());
}

/** Rows go into tables of the shape that they had. Later migrations then carry them on, as in any upgrade. */
async function migrateAsOf(manifest: Manifest, transaction: Sql, primary: PrimaryTables[]): Promise<void> {
  for (const { owner, migrations } of primary) {
    const applied = migrations.filter(({ name }) => manifest.migrations[owner]?.includes(name));
    await applyMigrations(transaction, owner, applied);
  }
}
