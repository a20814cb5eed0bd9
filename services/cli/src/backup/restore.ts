import { rm } from 'node:fs/promises';
import { BackupFile, restoreBackup, type RestoreReport } from '@chalkpost/backup';
import type { Settings } from '@chalkpost/config';
import { contexts } from '@chalkpost/contexts';
import { setAsideDamagedDatabase } from '@chalkpost/host';
import { nameOfStore } from '@chalkpost/integrity';
import { Clock } from '@chalkpost/runtime';
import { progressPrinter, type Print } from '../printing';
import { adviseOnDamage } from './advice';
import { failureFile } from './daily-files';
import { describeTotals } from './describe-totals';
import { primaryTables } from './primary-tables';

export async function restoreFrom(
  path: string,
  settings: Settings,
  print: Print,
  options: { salvage?: boolean } = {},
): Promise<boolean> {
  const backup = await BackupFile.open(path, settings);
  const damaged = await setAsideDamagedDatabase(settings, new Clock().now());
  if (damaged)
    print(`The damaged database was moved to ${damaged}. Delete it once you are content with the restore.`);
  const progress = progressPrinter(print, new Clock());
  const report: RestoreReport = (soFar, all) =>
    progress(() =>
      all
        ? `Loaded ${describeTotals(soFar)}, of ${describeTotals(all)}`
        : `Checked ${describeTotals(soFar)} so far`,
    );
  const { losses, ...totals } = await restoreBackup(
    backup,
    settings,
    { primaryTables, catalog: contexts.catalog },
    report,
    options,
  )
    .catch(adviseOnDamage)
    .finally(() => backup.close());
  await rm(failureFile(settings), { force: true });
  losses.forEach((loss) => print(loss));
  print(`Restored ${describeTotals(totals)}, as of ${backup.manifest.takenAt}.`);
  print(
    `Whoever was erased or unsubscribed after that stays so, if ${nameOfStore(settings)} has survived. If it has not, erase them again.`,
  );
  print(
    'Mail that falls due before the first start is held, since it may have been sent already. Start Chalkpost, and then run "chalkpost held-mail" to release or discard it.',
  );
  return true;
}
