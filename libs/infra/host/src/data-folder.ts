import { existsSync } from 'node:fs';
import { mkdir, readdir, rename } from 'node:fs/promises';
import { join } from 'node:path';
import type { Settings } from '@chalkpost/config';
import { hasTable, lockFolder, type Sql } from '@chalkpost/database';
import { toIso } from '@chalkpost/rules';
import { CannotStart, log, writeDurably } from '@chalkpost/runtime';
import { findInstallation } from './installation';

/** A folder whose secret is in APP_SECRET and that has no files yet would otherwise look unused. */
const MARKER = 'installation';
const SET_ASIDE = 'postgres.damaged-';
/**
 * Without the first file, PGlite would create a new database over the old one. Without the others it cannot
 * start.
 */
const VITAL = ['PG_VERSION', 'global/pg_control', 'base', 'pg_wal'];

/**
 * Starting an empty installation in place of a lost one would look like success, and its daily backups would
 * push out the real ones. Call this before the stores are opened, and `refuseEmptiedDatabase` after.
 */
export async function refuseLostDatabase(settings: Settings): Promise<void> {
  if (settings.databaseUrl) return;
  const folder = join(settings.dataDir, 'postgres');
  const lacking = await findDamage(folder);
  if (lacking) throw await refusal(settings, `The database in ${folder} is damaged: ${lacking} is missing.`);
  if ((await namesIn(folder)).length > 0) return;
  const signs = await signsOfUse(settings);
  if (signs.length > 0)
    throw await refusal(
      settings,
      `The database in ${folder} is missing. ${describeSigns(settings, signs)}`,
      'If its database is on a server, set DATABASE_URL.',
    );
}

export async function refuseEmptiedDatabase(db: Sql, settings: Settings): Promise<void> {
  // Read before the database. Each sign is written only after the database state that explains it, so another
  // process's concurrent first start raises no false alarm.
  const signs = await signsOfUse(settings);
  if (signs.length === 0 || (await findInstallation(db))) return;
  // A first start makes this table, then the secret, and then the table's row.
  if (signs.join() === 'secret' && (await hasTable(db, 'installation'))) return;
  const { databaseUrl, dataDir } = settings;
  const place = databaseUrl ? 'at DATABASE_URL' : `in ${join(dataDir, 'postgres')}`;
  throw await refusal(
    settings,
    `The database ${place} is empty. ${describeSigns(settings, signs)}`,
    'Check that DATABASE_URL and DATA_DIR belong together.',
  );
}

/** With a database server and a bucket the folder need not exist, or be writable. */
export async function markAsUsed({ dataDir, databaseUrl, s3 }: Settings): Promise<void> {
  const marker = join(dataDir, MARKER);
  if (existsSync(marker) || (databaseUrl && s3)) return;
  try {
    await mkdir(dataDir, { recursive: true, mode: 0o700 });
    await writeDurably(
      marker,
      'Chalkpost keeps an installation here, and will make no other in its place.\n',
    );
  } catch (err) {
    log.warn({ err }, 'The data folder could not be marked as used');
  }
}

/**
 * Renames a damaged database to make room for a restore, and deletes nothing. Returns its new path, if there
 * was one.
 */
export async function setAsideDamagedDatabase(settings: Settings, now: number): Promise<string | undefined> {
  const folder = join(settings.dataDir, 'postgres');
  if (settings.databaseUrl || !(await findDamage(folder))) return undefined;
  const aside = join(settings.dataDir, SET_ASIDE + toIso(now).replaceAll(':', ''));
  const unlock = await lockFolder(settings.dataDir);
  await rename(folder, aside).finally(unlock);
  return aside;
}

/** An empty folder, such as a new volume, is not damaged. */
async function findDamage(folder: string): Promise<string | undefined> {
  if ((await namesIn(folder)).length === 0) return undefined;
  return VITAL.find((name) => !existsSync(join(folder, name)));
}

async function signsOfUse({ dataDir }: Settings): Promise<string[]> {
  const signs: string[] = [];
  for (const name of await namesIn(dataDir)) {
    if (name === MARKER || name === 'secret' || name.startsWith(SET_ASIDE)) signs.push(name);
    else if (['backups', 'files', 'mailbox'].includes(name)) {
      const inside = await namesIn(join(dataDir, name));
      if (inside.some((each) => !each.startsWith('.'))) signs.push(`${name}/`);
    }
  }
  return signs.sort();
}

function describeSigns({ dataDir }: Settings, signs: string[]): string {
  return `${dataDir} has held an installation (it has ${signs.join(', ')}), so no new one is made.`;
}

async function refusal({ dataDir }: Settings, cause: string, ...advice: string[]): Promise<CannotStart> {
  const folder = join(dataDir, 'backups');
  const newest = await newestBackup(folder, 'daily|before-upgrade');
  const damaged = await newestBackup(folder, 'daily|before-upgrade|damaged');
  return new CannotStart(
    [
      cause,
      ...advice,
      ...(damaged === newest
        ? []
        : [
            `The last backup was of damaged data. To keep what is sound in it, run: chalkpost restore --salvage ${damaged}`,
          ]),
      newest
        ? `To restore the newest sound backup in the folder, run: chalkpost restore ${newest}`
        : 'To restore a backup, run: chalkpost restore FILE',
      'To begin afresh instead, move the whole data folder away, or set DATA_DIR to a new one.',
    ].join('\n'),
  );
}

/** By the date in its name. On one day, the daily backup is taken after that of an upgrade. */
async function newestBackup(folder: string, kinds: string): Promise<string | undefined> {
  const dated = (await namesIn(folder)).flatMap((name) => {
    const date = new RegExp(String.raw`^(?:${kinds})-(\d{4}-\d\d-\d\d)[\w-]*\.backup$`).exec(name)?.[1];
    return date ? [`${date}/${name}`] : [];
  });
  const name = dated.sort().at(-1)?.split('/')[1];
  return name && join(folder, name);
}

async function namesIn(folder: string): Promise<string[]> {
  try {
    return (await readdir(folder)).filter((name) => name !== 'lost+found');
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT' || code === 'ENOTDIR') return [];
    throw new CannotStart(`DATA_DIR cannot be used: ${message}`);
  }
}
