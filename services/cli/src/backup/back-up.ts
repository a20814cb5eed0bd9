import { access, constants, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { isBackup, takeBackup, type Source, type Totals } from '@chalkpost/backup';
import type { Settings } from '@chalkpost/config';
import { contexts } from '@chalkpost/contexts';
import { openFileStore } from '@chalkpost/files';
import { findInstallation, secretOf, type Stores } from '@chalkpost/host';
import { Clock } from '@chalkpost/runtime';
import { withExistingStores } from '../existing-installation';
import { progressPrinter, type Print } from '../printing';
import { describeTotals } from './describe-totals';
import { primaryTables } from './primary-tables';

/** A scheduled backup may have the right database but the wrong file store, which then merely looks empty. */
const CHECK_PLACE = 'If files are missing, check DATA_DIR and S3_URL. "chalkpost doctor" says what to do.';

/** `path` is absolute, since the process that writes it may not be the one that was asked. */
export async function backUp(
  source: Source & { settings: Settings },
  path: string,
  print: Print,
  stopping?: AbortSignal,
): Promise<boolean> {
  const replaces = await checkPlace(path);
  // The intact part is worth keeping, but must not replace a backup that may be complete.
  const placeIfDamaged = (faults: string[]): string => {
    if (!replaces) return path;
    throw new Error(
      [...faults, CHECK_PLACE, 'The older backup is kept. To back up what is left, name another file.'].join(
        '\n',
      ),
    );
  };
  const progress = progressPrinter(print, source.clock);
  const report = (soFar: Totals): void => {
    stopping?.throwIfAborted();
    progress(() => `${describeTotals(soFar)} so far`);
  };
  const { faults, ...totals } = await takeBackup(source, primaryTables, path, report, { placeIfDamaged });
  const { appSecret, dataDir } = source.settings;
  const megabytes = ((await stat(path)).size / 1e6).toFixed(1);
  print(`Backed up ${describeTotals(totals)} to ${path} (${megabytes} MB).`);
  print(
    `The secret is not in the backup, which cannot be opened without it. Keep a copy of ${appSecret ? 'APP_SECRET' : join(dataDir, 'secret')} in another place.`,
  );
  if (faults.length === 0) return true;
  faults.forEach((fault) => print(fault));
  print(`This backup is incomplete, and only "chalkpost restore --salvage" takes it. ${CHECK_PLACE}`);
  return false;
}

/** It migrates nothing, so it can be run before an upgrade, beside the older release. */
export function backUpDirectly(settings: Settings, path: string, print: Print): Promise<boolean> {
  const ifMissing = 'There is no installation to back up. Check DATA_DIR and DATABASE_URL.';
  const stopping = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.once(signal, () => stopping.abort(new Error('Stopped. No backup was made.')));

  async function backUpFrom(stores: Stores): Promise<boolean> {
    const installation = await findInstallation(stores.database.sql);
    if (!installation) throw new Error(ifMissing);
    const [secret, clock] = [secretOf(installation, settings), new Clock()];
    const files = await openFileStore(settings, clock);
    const source = { ...stores, files, secret, clock, settings, catalog: contexts.catalog };
    return backUp(source, path, print, stopping.signal).finally(() => files.close());
  }
  return withExistingStores(settings, backUpFrom, ifMissing);
}

/**
 * Returns whether an older backup is at the path. It is replaced once the new one is complete. No other file
 * is ever replaced.
 */
async function checkPlace(path: string): Promise<boolean> {
  await access(dirname(path), constants.W_OK).catch((cause: unknown) => {
    throw new Error(`The backup cannot be written to ${dirname(path)}`, { cause });
  });
  const found = await stat(path).catch(() => undefined);
  if (!found || (found.isFile() && found.size === 0)) return false;
  if (found.isFile() && (await isBackup(path))) return true;
  throw new Error(`${path} is there already, and is not a backup. Name another file.`);
}
