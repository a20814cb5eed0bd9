import { mkdir, readdir, rm, stat, statfs } from 'node:fs/promises';
import { join } from 'node:path';
import {
  BackupDamage,
  BackupFile,
  checkBackup,
  FilePool,
  takeBackup,
  type PooledFile,
} from '@chalkpost/backup';
import { findInstallation, type Parts } from '@chalkpost/host';
import { log } from '@chalkpost/runtime';
import { backupFolder, dailyName, damagedName, isDamagedName } from './daily-files';
import { primaryTables } from './primary-tables';
import { newestDaily, toPrune, type Held } from './retention';

/** The database shares the disk, and must not be the one to find it full. */
const ROOM_TO_SPARE = 200e6;

/** This installation's backups in the folder. Any other file there is never counted, replaced or removed. */
export class DailyFolder {
  private readonly folder: string;
  private readonly pool: FilePool;

  private constructor(
    private readonly parts: Parts,
    private readonly installationId: string,
    private readonly stopping: AbortSignal,
  ) {
    this.folder = backupFolder(parts.settings);
    this.pool = new FilePool(this.folder, installationId, parts.secret);
  }

  static async open(parts: Parts, stopping: AbortSignal): Promise<DailyFolder> {
    const installation = await findInstallation(parts.database.sql);
    if (!installation) throw new Error('There is no installation to back up');
    await mkdir(backupFolder(parts.settings), { recursive: true, mode: 0o700 });
    return new DailyFolder(parts, installation.id, stopping);
  }

  /** Once this resolves, the newest daily backup is today's, and has been read back and found sound. */
  async ensure(today: string): Promise<void> {
    const held = await this.held();
    const newest = newestDaily(held, today);
    if (newest?.day === today && (await this.isSound(newest.name))) return;
    const names = await readdir(this.folder);
    for (const name of names)
      if (/^daily-.*\.draft$/.test(name)) await rm(this.pathOf(name), { force: true });
    await this.checkRoom(newest ? (await stat(this.pathOf(newest.name))).size : 0);

    const [name, damaged] = [dailyName(today, names), damagedName(today, this.installationId)];
    const sequence = Math.max(0, ...held.map((each) => each.sequence)) + 1;
    const { faults, ...totals } = await takeBackup(this.parts, primaryTables, this.pathOf(name), this.goOn, {
      placeIfDamaged: () => this.pathOf(damaged),
      daily: { sequence, pool: this.pool, checkRoom: (bytes) => this.checkRoom(bytes) },
    });
    if (faults.length > 0) {
      await this.prune(today, { onlyDamaged: true });
      throw new Error(
        `The installation is damaged, so the backup is ${damaged}, and the sound ones stay. ${faults.join(' ')}`,
      );
    }
    if (!(await this.isSound(name))) {
      await rm(this.pathOf(name));
      throw new Error(`${name} was damaged as soon as it was written. Check the disk`);
    }
    log.info({ ...totals, backup: name }, 'The daily backup was made');
  }

  /**
   * A pooled file is removed with the last backup that lists it, which may be the operator's copy under
   * another name.
   */
  async prune(today: string, { onlyDamaged = false } = {}): Promise<void> {
    for (const { name } of toPrune(await this.held(), today, this.parts.settings.dailyBackups))
      if (!onlyDamaged || isDamagedName(name)) await rm(this.pathOf(name), { force: true });
    await this.pool.keepOnly(this.pooledFiles());
  }

  private async *pooledFiles(): AsyncIterable<PooledFile> {
    for (const { name } of await this.held()) {
      const backup = await this.openBackup(name);
      try {
        this.goOn();
        if (backup.manifest.sequence) yield* backup.pooledFiles();
      } finally {
        await backup.close();
      }
    }
  }

  /** Leaves out files that do not decrypt with this installation's secret, or that name another installation. */
  private async held(): Promise<Held[]> {
    const held: Held[] = [];
    for (const name of await readdir(this.folder)) {
      const backup = name.endsWith('.draft')
        ? undefined
        : await this.openBackup(name).catch(unlessUnreadable);
      await backup?.close();
      if (backup?.manifest.installationId !== this.installationId) continue;
      const { takenAt, sequence = 0 } = backup.manifest;
      held.push({ name, day: takenAt.slice(0, 10), sequence });
    }
    return held;
  }

  private async isSound(name: string): Promise<boolean> {
    const backup = await this.openBackup(name);
    try {
      await checkBackup(backup, this.goOn);
      return true;
    } catch (err) {
      if (!(err instanceof BackupDamage)) throw err;
      log.error({ err, backup: name }, 'A daily backup is damaged');
      return false;
    } finally {
      await backup.close();
    }
  }

  private async checkRoom(bytes: number): Promise<void> {
    const { bavail, bsize } = await statfs(this.folder);
    const needed = ROOM_TO_SPARE + bytes;
    if (bavail * bsize < needed) throw new Error(`The disk has less than ${Math.ceil(needed / 1e6)} MB free`);
  }

  private readonly goOn = (): void => this.stopping.throwIfAborted();

  private openBackup(name: string): Promise<BackupFile> {
    return BackupFile.open(this.pathOf(name), this.parts.settings);
  }

  private pathOf(name: string): string {
    return join(this.folder, name);
  }
}

/** A backup that cannot be read just now may be this installation's, so its pooled files must not be removed. */
function unlessUnreadable(error: Error): undefined {
  const { code } = (error.cause ?? error) as NodeJS.ErrnoException;
  if (code === 'EMFILE' || code === 'ENFILE' || code === 'EIO') throw error;
}
