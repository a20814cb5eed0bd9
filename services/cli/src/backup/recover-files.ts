import { randomUUID } from 'node:crypto';
import { BackupFile, putBackFiles } from '@chalkpost/backup';
import type { Settings } from '@chalkpost/config';
import { counted } from '@chalkpost/contract';
import { migrate } from '@chalkpost/database';
import { rootCause, systemOrigin } from '@chalkpost/event-store';
import { recordRemoval, storageStream } from '@chalkpost/homework';
import type { Parts } from '@chalkpost/host';
import {
  checkFiles,
  claimStore,
  integrityMigrations,
  listFaults,
  LogCheck,
  NamedFiles,
  nameOfStore,
  type FileFault,
} from '@chalkpost/integrity';
import { groupBy } from '@chalkpost/runtime';
import { openExisting } from '../existing-installation';
import type { Print } from '../printing';
import { HOW_TO_FIX_LOG } from './advice';

const REMOVED_IN_AN_EVENT = 5_000;

export interface Recovery {
  /** The path of a backup. */
  from?: string;
  writeOff?: boolean;
}

export async function recoverFilesDirectly(
  settings: Settings,
  recovery: Recovery,
  print: Print,
): Promise<boolean> {
  const parts = await openExisting(settings, 'There is no installation. Check DATA_DIR and DATABASE_URL.');
  return recoverFiles(parts, recovery, print).finally(() => parts.close());
}

/** Puts back the files that are missing or changed. Once none is, this store counts as the installation's. */
export async function recoverFiles(
  parts: Parts,
  { from, writeOff }: Recovery,
  print: Print,
): Promise<boolean> {
  const { database, log, keys, files, settings } = parts;
  const [check, named] = [await LogCheck.begin(log, database.sql), new NamedFiles(keys, parts.catalog)];
  const [broken] = await check.run((events) => named.gather(events));
  if (broken) throw new Error(`${broken} ${HOW_TO_FIX_LOG}`);
  let wrong = await checkFiles(named, parts, check.head);
  if (from !== undefined) {
    const backup = await BackupFile.open(from, settings);
    const putBack = await putBackFiles(backup, wrong, files).finally(() => backup.close());
    // Someone may have been erased meanwhile.
    for (const file of wrong) if (await files.isErased(file)) await files.delete(file);
    wrong = wrong.filter(({ id }) => !putBack.has(id));
    print(`Put back ${counted(putBack.size, 'file')}.`);
  }
  listFaults(wrong.map(({ fault }) => fault)).forEach((line) => print(line));
  if (wrong.length > 0 && !writeOff) {
    print('Name a backup that has them, or add --write-off to record that they are lost for good.');
    return false;
  }
  await recordLoss(parts, wrong);
  if (wrong.length > 0) print(`Wrote off ${counted(wrong.length, 'file')}.`);
  await claim(parts);
  print(`Every file that is owed is in ${nameOfStore(settings)}.`);
  return true;
}

/** A changed file goes too, since it must not be served as what was handed in. */
async function recordLoss({ streams, files }: Parts, lost: FileFault[]): Promise<void> {
  const start = randomUUID();
  for (const [teacher, own] of groupBy(lost, (file) => file.teacher)) {
    for (let from = 0; from < own.length; from += REMOVED_IN_AN_EVENT) {
      const ids = own.slice(from, from + REMOVED_IN_AN_EVENT).map(({ id }) => id);
      const origin = systemOrigin(rootCause(teacher, start));
      await streams.execute(storageStream, teacher, origin, (removed) => recordRemoval(removed, ids));
    }
    for (const file of own) await files.delete(file);
  }
}

async function claim({ database: { sql: db }, files, settings }: Parts): Promise<void> {
  if (!settings.databaseUrl) return;
  await migrate(db, 'integrity', integrityMigrations);
  await claimStore(db, files);
}
