import { setImmediate } from 'node:timers/promises';
import type { Settings } from '@chalkpost/config';
import { formatCount } from '@chalkpost/domain';
import { HistoryFault, SealingKey, verifyLog } from '@chalkpost/history';
import type { Parts } from '@chalkpost/platform';
import { openExisting } from '../existing-installation';
import { progressPrinter, type Print } from '../printing';

export function openToVerify(settings: Settings): Promise<Parts> {
  return openExisting(
    settings,
    'There is no installation to verify. Name an exported file, or check DATA_DIR and DATABASE_URL.',
  );
}

export async function checkLog(parts: Parts, print: Print, key?: string): Promise<boolean> {
  const { log, codec, database, secret, clock } = parts;
  const { publicKey } = new SealingKey(secret);
  if (key && key !== publicKey) throw new HistoryFault(`This installation has another key: ${publicKey}.`);
  const progress = progressPrinter(print, clock);
  const events = await verifyLog({ log, codec, db: database.sql }, async (count) => {
    progress(() => `${formatCount(count)} events so far`);
    // The embedded database answers without a turn of the event loop, which requests need.
    await setImmediate();
  });
  print(`The log is intact: ${formatCount(events)} events.`);
  print(`Exports are sealed with the key ${publicKey}`);
  return true;
}
