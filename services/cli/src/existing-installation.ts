// Unlike a start, the operator's commands must not make an installation where there is none.
import type { Settings } from '@chalkpost/config';
import type { Sql } from '@chalkpost/database';
import {
  findInstallation,
  isYetToBeMade,
  openParts,
  openStores,
  type Parts,
  type Stores,
} from '@chalkpost/platform';
import { CannotStart, Clock } from '@chalkpost/runtime';

/** `mayRefuse` sees the database before anything is written to it. */
export function openExisting(
  settings: Settings,
  ifMissing: string,
  mayRefuse?: (db: Sql) => Promise<void>,
): Promise<Parts> {
  if (isYetToBeMade(settings)) throw new CannotStart(ifMissing);
  return openParts(settings, new Clock(), async (db) => {
    if (!(await findInstallation(db))) throw new CannotStart(ifMissing);
    await mayRefuse?.(db);
  });
}

/** Opens only the database and the log, and migrates nothing. */
export async function withExistingStores<Result>(
  settings: Settings,
  work: (stores: Stores) => Promise<Result>,
  ifMissing = 'There is no installation. Check DATA_DIR and DATABASE_URL.',
): Promise<Result> {
  if (isYetToBeMade(settings)) throw new CannotStart(ifMissing);
  const stores = await openStores(settings);
  return work(stores).finally(() => stores.close());
}
