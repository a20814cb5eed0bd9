import { HistoryFault, SealingKey, verifyLog } from '@chalkpost/audit';
import type { Settings } from '@chalkpost/config';
import { counted, formatCount } from '@chalkpost/contract';
import type { Parts } from '@chalkpost/host';
import { checkFiles, listFaults, NamedFiles } from '@chalkpost/integrity';
import { HOW_TO_FIX_FILES, HOW_TO_FIX_LOG } from '../backup/advice';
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
  const [head, named] = [await log.head(), new NamedFiles(parts.keys, parts.catalog)];
  const events = await verifyLog({ log, codec, db: database.sql }, (count, sound) => {
    progress(() => `${formatCount(count)} events so far`);
    return named.gather(sound);
  }).catch((error: unknown) => {
    throw error instanceof HistoryFault ? new HistoryFault(`${error.message}\n${HOW_TO_FIX_LOG}`) : error;
  });
  const wrong = await checkFiles(named, parts, head, (count) =>
    progress(() => `${counted(count, 'file')} so far`),
  );
  if (wrong.length > 0)
    throw new HistoryFault([...listFaults(wrong.map(({ fault }) => fault)), HOW_TO_FIX_FILES].join('\n'));
  print(`The log is intact: ${formatCount(events)} events.`);
  const files = named.all().length;
  if (files > 0) print(`So are the files that it names: ${formatCount(files)}.`);
  print(`Exports are sealed with the key ${publicKey}`);
  return true;
}
