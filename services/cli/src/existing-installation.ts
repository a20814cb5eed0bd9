// Unlike a start, the operator's commands must not make an installation where there is none.
import type { Settings } from '@chalkpost/config';
import { contexts } from '@chalkpost/contexts';
import type { Sql } from '@chalkpost/database';
import {
  findInstallation,
  isYetToBeMade,
  openParts,
  openStores,
  refuseEmptiedDatabase,
  refuseLostDatabase,
  type Parts,
  type Stores,
} from '@chalkpost/host';
import { CannotStart, Clock } from '@chalkpost/runtime';
import { backUpBeforeUpgrade } from './upgrading/backup-before-upgrade';

/** `mayRefuse` sees the database before anything is written to it. */
export async function openExisting(
  settings: Settings,
  ifMissing: string,
  mayRefuse?: (db: Sql) => Promise<void>,
): Promise<Parts> {
  await refuseMissing(settings, ifMissing);
  const clock = new Clock();
  return openParts(contexts, settings, clock, async (stores) => {
    const db = stores.database.sql;
    await refuseEmptiedDatabase(db, settings);
    if (!(await findInstallation(db))) throw new CannotStart(ifMissing);
    await mayRefuse?.(db);
    await backUpBeforeUpgrade({ stores, settings, clock, tell: console.error });
  });
}

/** Opens only the database and the log, and migrates nothing. */
export async function withExistingStores<Result>(
  settings: Settings,
  work: (stores: Stores) => Promise<Result>,
  ifMissing = 'There is no installation. Check DATA_DIR and DATABASE_URL.',
): Promise<Result> {
  await refuseMissing(settings, ifMissing);
  const stores = await openStores(settings);
  return work(stores).finally(() => stores.close());
}

async function refuseMissing(settings: Settings, ifMissing: string): Promise<void> {
  await refuseLostDatabase(settings);
  if (isYetToBeMade(settings)) throw new CannotStart(ifMissing);
}
