import { createHash } from 'node:crypto';
import { mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { takeBackup } from '@chalkpost/backup';
import type { Settings } from '@chalkpost/config';
import { contexts } from '@chalkpost/contexts';
import { beforeMigrating, type Sql } from '@chalkpost/database';
import { openFileStore } from '@chalkpost/files';
import {
  describeFailure,
  findInstallation,
  refuseForeignLog,
  secretOf,
  type Opening,
  type Service,
} from '@chalkpost/host';
import { findRestore, isFromBackup } from '@chalkpost/integrity';
import { toIso } from '@chalkpost/rules';
import { CannotStart, log } from '@chalkpost/runtime';
import { Module } from '@nestjs/common';
import { sql } from 'kysely';
import { backupFolder } from '../backup/daily-files';
import { primaryTables } from '../backup/primary-tables';

const PREFIX = 'before-upgrade-';

/** Nobody else keeps copies of the embedded database, so it is backed up before this release first changes it. */
export async function backUpBeforeUpgrade(opening: Opening): Promise<void> {
  const { stores, settings } = opening;
  const db = stores.database.sql;
  const installation = settings.databaseUrl ? undefined : await findInstallation(db);
  if (!installation?.hasLog) return;
  // Until the first start after a restore, the backup that it came from has everything.
  const restore = await findRestore(db);
  if (restore?.heldUntil === null && isFromBackup(restore)) return;
  // These refusals have advice of their own, which a failed backup would bury.
  const secret = secretOf(installation, settings);
  await refuseForeignLog(db, stores.log, installation);

  const backUp = async (): Promise<void> => {
    const { clock, tell } = opening;
    const path = join(backupFolder(settings), await nameFor(db, installation.id, clock.now()));
    log.info({ path }, 'Backing up before the upgrade');
    try {
      await prepareFolder(settings);
      const files = await openFileStore(settings, clock);
      const source = { ...stores, files, secret, clock, settings };
      await takeBackup(
        { ...source, catalog: contexts.catalog },
        primaryTables,
        path,
        () => undefined,
      ).finally(() => files.close());
    } catch (error) {
      throw new CannotStart(
        `The backup before the upgrade failed, so nothing was upgraded: ${describeFailure(error)}\nIt was to be ${path}. Fix the cause, and try again.`,
      );
    }
    tell(`Before the upgrade, a backup was made: ${path}`);
  };
  if (await contexts.readTables.areCurrent(db)) beforeMigrating(db, backUp);
  else await backUp();
}

/**
 * A start that fails and is tried again replaces its own backup, and so cannot fill the disk. It never replaces one
 * from before a migration that has run since.
 */
async function nameFor(db: Sql, installationId: string, now: number): Promise<string> {
  const { rows } = await sql`select owner, name from migrations order by owner, name`.execute(db);
  const state = createHash('sha256').update(JSON.stringify([installationId, rows]));
  return `${PREFIX}${toIso(now).slice(0, 10)}-${state.digest('hex').slice(0, 8)}.backup`;
}

async function prepareFolder(settings: Settings): Promise<void> {
  const folder = backupFolder(settings);
  await mkdir(folder, { recursive: true, mode: 0o700 });
  for (const name of await readdir(folder))
    if (name.startsWith(PREFIX) && name.endsWith('.draft')) await rm(join(folder, name), { force: true });
}

@Module({})
class UpgradeBackup {}

export const upgradeBackup: Service = {
  name: 'backup before an upgrade',
  module: UpgradeBackup,
  beforeMigrating: backUpBeforeUpgrade,
};
