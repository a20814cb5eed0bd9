import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { BackupDamage, BackupFile, checkBackup } from '@chalkpost/backup';
import type { Settings } from '@chalkpost/config';

const DAILY = /^daily-\d{4}-\d\d-\d\d(_\d+)?\.backup$/;
const DAMAGED = /^damaged-\d{4}-\d\d-\d\d-[0-9a-f]{8}\.backup$/;

export function backupFolder({ dataDir }: Settings): string {
  return join(dataDir, 'backups');
}

/** Holds why the last try failed. It is outside the folder, which may be the very thing that cannot be written. */
export function failureFile({ dataDir }: Settings): string {
  return join(dataDir, 'backup-failure');
}

/** The day's name may be taken, as by another installation's backup, and nothing is ever overwritten. */
export function dailyName(day: string, taken: string[]): string {
  for (let count = 1; ; count++) {
    const name = `daily-${day}${count > 1 ? `_${count}` : ''}.backup`;
    if (!taken.includes(name)) return name;
  }
}

/** For the day's backup of a damaged log or damaged files, which must not pass for a daily one. */
export function damagedName(day: string, installationId: string): string {
  return `damaged-${day}-${installationId.slice(0, 8)}.backup`;
}

export const isDailyName = (name: string): boolean => DAILY.test(name);
export const isDamagedName = (name: string): boolean => DAMAGED.test(name);

export async function checkDailyBackups(settings: Settings): Promise<string> {
  const failure = await readFile(failureFile(settings), 'utf8').catch(() => undefined);
  const names = (await readdir(backupFolder(settings)).catch(() => [])).filter(isDailyName).sort();
  const kept =
    names.length > 0
      ? `${names.length} in ${backupFolder(settings)}, and the newest is ${names.at(-1)}`
      : 'none yet. The first is made a minute after a start';
  if (failure !== undefined)
    throw new Error(`the last try failed, at ${failure.trim().replace(/\.$/, '')}. Kept: ${kept}`);
  const newest = names.at(-1);
  if (newest) await readBack(newest, settings);
  return kept;
}

async function readBack(name: string, settings: Settings): Promise<void> {
  try {
    const backup = await BackupFile.open(join(backupFolder(settings), name), settings).catch(unlessForeign);
    if (backup) await checkBackup(backup, () => undefined).finally(() => backup.close());
  } catch (cause) {
    throw new Error(`${name} cannot be restored. Restart Chalkpost, and it makes another`, { cause });
  }
}

/** A backup that is complete and readable, but does not decrypt, belongs to another installation. */
function unlessForeign(error: Error): undefined {
  const { code } = (error.cause ?? error) as NodeJS.ErrnoException;
  if (error instanceof BackupDamage || code) throw error;
}
