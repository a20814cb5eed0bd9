import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Settings } from '@chalkpost/config';
import { toIso } from '@chalkpost/domain';

const DAILY = /^daily-\d{4}-\d\d-\d\d\.backup$/;

export function backupFolder({ dataDir }: Settings): string {
  return join(dataDir, 'backups');
}

/** Holds why the last try failed. It is outside the folder, which may be the very thing that cannot be written. */
export function failureFile({ dataDir }: Settings): string {
  return join(dataDir, 'backup-failure');
}

/** By the date in UTC. */
export function dailyName(time: number): string {
  return `daily-${toIso(time).slice(0, 10)}.backup`;
}

/** Newest first. Whatever else the operator keeps in the folder is not ours to count or remove. */
export async function dailyNames(settings: Settings): Promise<string[]> {
  const names = await readdir(backupFolder(settings)).catch(() => []);
  return names
    .filter((name) => DAILY.test(name))
    .sort()
    .reverse();
}

export async function checkDailyBackups(settings: Settings): Promise<string> {
  const failure = await readFile(failureFile(settings), 'utf8').catch(() => undefined);
  const names = await dailyNames(settings);
  const kept = names[0]
    ? `${names.length} in ${backupFolder(settings)}, and the newest is ${names[0]}`
    : 'none yet. The first is made a minute after a start';
  if (failure !== undefined) throw new Error(`the last try failed, at ${failure.trim()}. Kept: ${kept}`);
  return kept;
}
