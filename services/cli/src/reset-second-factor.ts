import { removeFactors } from '@chalkpost/command-api';
import type { Settings } from '@chalkpost/config';
import type { Database } from '@chalkpost/database';
import { isYetToBeMade, openStores } from '@chalkpost/platform';
import { CannotStart } from '@chalkpost/runtime';
import type { Print } from './control/protocol';

export async function resetSecondFactor({ sql }: Database, address: string, print: Print): Promise<boolean> {
  const removed = await removeFactors(sql, address);
  if (removed === undefined) print(`No account has the address ${address}.`);
  else if (removed === 0) print(`${address} has no second factor. Nothing has changed.`);
  else print(`Two-step sign-in is now off for ${address}.`);
  return removed !== undefined;
}

export async function resetDirectly(settings: Settings, address: string, print: Print): Promise<boolean> {
  if (isYetToBeMade(settings))
    throw new CannotStart('There is no installation. Check DATA_DIR and DATABASE_URL.');
  const stores = await openStores(settings);
  return resetSecondFactor(stores.database, address, print).finally(() => stores.close());
}
