import { removeFactors } from '@chalkpost/command-api';
import type { Settings } from '@chalkpost/config';
import type { Database } from '@chalkpost/database';
import { withExistingStores } from './existing-installation';
import type { Print } from './printing';

export async function resetSecondFactor({ sql }: Database, address: string, print: Print): Promise<boolean> {
  const removed = await removeFactors(sql, address);
  if (removed === undefined) print(`No account has the address ${address}.`);
  else if (removed === 0) print(`${address} has no second factor. Nothing has changed.`);
  else print(`Two-step sign-in is now off for ${address}.`);
  return removed !== undefined;
}

export function resetDirectly(settings: Settings, address: string, print: Print): Promise<boolean> {
  return withExistingStores(settings, ({ database }) => resetSecondFactor(database, address, print));
}
