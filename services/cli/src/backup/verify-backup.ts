import { BackupFile, checkBackup } from '@chalkpost/backup';
import type { Settings } from '@chalkpost/config';
import { Clock } from '@chalkpost/runtime';
import { progressPrinter, type Print } from '../printing';
import { adviseOnDamage } from './advice';
import { describeTotals } from './describe-totals';

export async function verifyBackup(path: string, settings: Settings, print: Print): Promise<boolean> {
  const backup = await BackupFile.open(path, settings);
  const progress = progressPrinter(print, new Clock());
  const totals = await checkBackup(backup, (soFar) =>
    progress(() => `Checked ${describeTotals(soFar)} so far`),
  )
    .catch(adviseOnDamage)
    .finally(() => backup.close());
  const { installationId, takenAt } = backup.manifest;
  print(`The backup is whole, and every hash chain in it holds: ${describeTotals(totals)}.`);
  print(`It is of installation ${installationId}, as of ${takenAt}.`);
  return true;
}
