import { BackupFile, restoreBackup } from '@chalkpost/backup';
import type { Settings } from '@chalkpost/config';
import { setAsideDamagedDatabase } from '@chalkpost/platform';
import { Clock } from '@chalkpost/runtime';
import { progressPrinter, type Print } from '../printing';
import { describeTotals } from './describe-totals';
import { primaryTables } from './primary-tables';

export async function restoreFrom(path: string, settings: Settings, print: Print): Promise<boolean> {
  const backup = await BackupFile.open(path, settings);
  const damaged = await setAsideDamagedDatabase(settings, new Clock().now());
  if (damaged)
    print(`The damaged database was moved to ${damaged}. Delete it once you are content with the restore.`);
  const progress = progressPrinter(print, new Clock());
  const totals = await restoreBackup(backup, settings, primaryTables, (soFar, all) =>
    progress(() =>
      all
        ? `Loaded ${describeTotals(soFar)}, of ${describeTotals(all)}`
        : `Checked ${describeTotals(soFar)} so far`,
    ),
  ).finally(() => backup.close());
  print(`Restored ${describeTotals(totals)}, as of ${backup.manifest.takenAt}.`);
  print('Whoever was erased after that is back, and must be erased again.');
  print(
    'Mail that falls due before the first start is held, since it may have been sent already. Start Chalkpost, and then run "chalkpost held-mail" to release or discard it.',
  );
  return true;
}
