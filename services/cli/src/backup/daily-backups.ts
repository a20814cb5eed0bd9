import { rm, writeFile } from 'node:fs/promises';
import { describeFailure, PARTS, type Parts, type Service } from '@chalkpost/host';
import { DAY, toIso } from '@chalkpost/rules';
import { log, Loop } from '@chalkpost/runtime';
import { Inject, Module, type OnApplicationBootstrap, type OnApplicationShutdown } from '@nestjs/common';
import { failureFile } from './daily-files';
import { DailyFolder } from './daily-folder';

const AFTER_START = 60_000;
const AFTER_FAILURE = 60 * 60_000;
/** The loop runs every few seconds, so a larger step means that the clock has jumped or the machine has slept. */
const JUMP = 2 * DAY;
const AFTER_JUMP = 10 * 60_000;

/** A period to wait. It also ends if the clock is set back to before its start. */
interface Pause {
  from: number;
  until: number;
}

/**
 * Takes one backup for each day on which Chalkpost runs. The folder is its only state, so restarts change
 * nothing.
 */
@Module({})
class DailyBackups implements OnApplicationBootstrap, OnApplicationShutdown {
  private readonly stopping = new AbortController();
  private readonly loop: Loop;
  private pause: Pause;
  private checkedAt: number;

  constructor(@Inject(PARTS) private readonly parts: Parts) {
    const from = (this.checkedAt = parts.clock.now());
    this.pause = { from, until: from + AFTER_START };
    this.loop = new Loop('The daily backup', parts.clock, () => this.step());
  }

  onApplicationBootstrap(): void {
    if (this.parts.settings.dailyBackups > 0) this.loop.start();
  }

  onApplicationShutdown(): Promise<void> {
    this.stopping.abort();
    return this.loop.stop();
  }

  private async step(): Promise<number> {
    const now = this.parts.clock.now();
    const hasJumped = now - this.checkedAt > JUMP;
    this.checkedAt = now;
    if (now < this.pause.from || now >= this.pause.until) this.pause = await this.tryToday(now, hasJumped);
    return this.pause.until;
  }

  private async tryToday(now: number, hasJumped: boolean): Promise<Pause> {
    const { settings } = this.parts;
    const today = toIso(now).slice(0, 10);
    const midnight = Math.floor(now / DAY) * DAY;
    try {
      const folder = await DailyFolder.open(this.parts, this.stopping.signal);
      await folder.ensure(today);
      // A date that may be wrong must not cause a real backup to be pruned.
      if (!hasJumped) await folder.prune(today);
      await rm(failureFile(settings), { force: true });
      return { from: midnight, until: hasJumped ? now + AFTER_JUMP : midnight + DAY };
    } catch (err) {
      if (this.stopping.signal.aborted) return { from: -Infinity, until: Infinity };
      log.error({ err }, 'The daily backup failed, and will be tried again in an hour');
      await writeFile(failureFile(settings), `${toIso(now)}: ${describeFailure(err)}\n`).catch(
        () => undefined,
      );
      return { from: now, until: now + AFTER_FAILURE };
    }
  }
}

export const dailyBackups: Service = { name: 'daily backups', module: DailyBackups };
