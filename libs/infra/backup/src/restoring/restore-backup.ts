import type { Settings } from '@chalkpost/config';
import { applyMigrations, whileStarting, type Sql } from '@chalkpost/database';
import { EventStoreDbLog, installationStream, KeyRing, streamName } from '@chalkpost/event-store';
import { openFileStore } from '@chalkpost/files';
import { isYetToBeMade, openStores, type Stores } from '@chalkpost/host';
import {
  beginRestore,
  claimStore,
  eraseKeys,
  finishRestore,
  ofThisInstallation,
  readOptOuts,
} from '@chalkpost/integrity';
import { Clock } from '@chalkpost/runtime';
import { sql } from 'kysely';
import { NIL } from 'uuid';
import { checkBackup } from '../check-backup';
import type { BackupFile } from '../format/backup-file';
import type { Manifest, Totals } from '../format/records';
import type { PrimaryTables } from '../primary-tables';
import { refuseNewerRelease, type Release } from '../release';
import { Loading } from './loading';
import { refuseFullDatabase, refuseFullLog } from './refuse-full-store';
import { Salvage } from './salvage';

/** `all` is known once the file has been checked, and loading has begun. */
export type RestoreReport = (soFar: Totals, all?: Totals) => void;

export interface Restored extends Totals {
  /** What a salvage has left out. */
  losses: string[];
}

/**
 * Writes nothing until the stores are known to be empty and the whole file is verified. The first write marks
 * the restore as unfinished, which keeps services from starting, and the last write clears that mark.
 */
export async function restoreBackup(
  file: BackupFile,
  settings: Settings,
  release: Release,
  report: RestoreReport,
  { salvage = false } = {},
): Promise<Restored> {
  const { manifest } = file;
  const primary = release.primaryTables;
  refuseNewerRelease(manifest, release);
  // Opening the embedded database would create it.
  let stores = isYetToBeMade(settings) ? undefined : await openStores(settings);
  const files = await openFileStore(settings, new Clock());
  try {
    await (stores ? refuseFull(stores, settings, manifest) : refuseFullEventStore(settings));
    const salvaged = salvage ? new Salvage(file, files) : undefined;
    const backup = salvaged ?? { manifest, records: () => file.records(files) };
    const all = await checkBackup(backup, report);
    const markers = await readOptOuts(files);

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
    // A salvage may have lost the event that ties the log to the database. The first start then ties them anew.
    if ((await log.readStream(streamName(installationStream, NIL), 0, 1)).length === 0)
      await sql`update installation set has_log = false`.execute(database.sql);

    // The first start records these erasures in the log, which until then must equal the backup's.
    const erased = await eraseKeys(
      await KeyRing.open(database, file.secret),
      await ofThisInstallation(database, markers),
    );
    await loading.files(
      files,
      ({ teacher, personId }) => erased.has(teacher) || erased.has(personId ?? teacher),
    );
    if (settings.databaseUrl && all.files > 0) await claimStore(database.sql, files);
    await finishRestore(database.sql);
    return { ...all, losses: salvaged?.losses ?? [] };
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

/** Rows are loaded into the schema that they came from. Later migrations then run as in any upgrade. */
async function migrateAsOf(manifest: Manifest, transaction: Sql, primary: PrimaryTables[]): Promise<void> {
  for (const { owner, migrations } of primary) {
    const applied = migrations.filter(({ name }) => manifest.migrations[owner]?.includes(name));
    await applyMigrations(transaction, owner, applied);
  }
}
