import { mkdir, readdir, rm, stat, statfs, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { takeBackup } from '@chalkpost/backup';
import { DAY, toIso } from '@chalkpost/domain';
import { describeFailure, PARTS, type Parts, type Service } from '@chalkpost/platform';
import { log, Loop } from '@chalkpost/runtime';
import { Inject, Module, type OnApplicationBootstrap, type OnApplicationShutdown } from '@nestjs/common';
import { backupFolder, dailyName, dailyNames, failureFile } from './daily-files';
import { primaryTables } from './primary-tables';

const AFTER_START = 60_000;
const AFTER_FAILURE = 60 * 60_000;
/** The database shares the disk, and must not be the one to find it full. */
const ROOM_TO_SPARE = 200e6;

/** One backup for each day on which Chalkpost runs. The folder is its only memory, so restarts change nothing. */
@Module({})
class DailyBackups implements OnApplicationBootstrap, OnApplicationShutdown {
  private readonly stopping = new AbortController();
  private readonly loop: Loop;
  private dueAt: number;

  constructor(@Inject(PARTS) private readonly parts: Parts) {
    this.dueAt = parts.clock.now() + AFTER_START;
    this.loop = new Loop('The daily backup', parts.clock, async () => {
      if (parts.clock.now() >= this.dueAt) this.dueAt = await this.tryToday();
      return this.dueAt;
    });
  }

  onApplicationBootstrap(): void {
    if (this.parts.settings.dailyBackups > 0) this.loop.start();
  }

  onApplicationShutdown(): Promise<void> {
    this.stopping.abort();
    return this.loop.stop();
  }

  /** Answers with when to come back. */
  private async tryToday(): Promise<number> {
    const { settings, clock } = this.parts;
    const now = clock.now();
    try {
      await this.keep(dailyName(now));
      await rm(failureFile(settings), { force: true });
      return (Math.floor(now / DAY) + 1) * DAY;
    } catch (err) {
      if (this.stopping.signal.aborted) return Infinity;
      log.error({ err }, 'The daily backup failed, and will be tried again in an hour');
      await writeFile(failureFile(settings), `${toIso(now)}: ${describeFailure(err)}\n`).catch(
        () => undefined,
      );
      return now + AFTER_FAILURE;
    }
  }

  /** Older ones go only once today's is whole. */
  private async keep(today: string): Promise<void> {
    const { settings } = this.parts;
    const folder = backupFolder(settings);
    const names = await dailyNames(settings);
    if (!names.includes(today)) {
      await mkdir(folder, { recursive: true, mode: 0o700 });
      await removeDrafts(folder);
      await checkRoom(folder, names[0]);
      const totals = await takeBackup(this.parts, primaryTables, join(folder, today), () =>
        this.stopping.signal.throwIfAborted(),
      );
      log.info({ ...totals, backup: today }, 'The daily backup was made');
    }
    for (const name of names.filter((name) => name !== today).slice(settings.dailyBackups - 1))
      await rm(join(folder, name), { force: true });
  }
}

/** What a crash left. */
async function removeDrafts(folder: string): Promise<void> {
  for (const name of await readdir(folder))
    if (/^daily-.*\.draft$/.test(name)) await rm(join(folder, name), { force: true });
}

async function checkRoom(folder: string, newest?: string): Promise<void> {
  const { bavail, bsize } = await statfs(folder);
  const needed = ROOM_TO_SPARE + (newest ? (await stat(join(folder, newest))).size : 0);
  if (bavail * bsize < needed) throw new Error(`The disk has less than ${Math.ceil(needed / 1e6)} MB free`);
}

export const dailyBackups: Service = { name: 'daily backups', module: DailyBackups };
