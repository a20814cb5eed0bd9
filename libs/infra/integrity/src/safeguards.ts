import { setTimeout as sleep } from 'node:timers/promises';
import type { Settings } from '@chalkpost/config';
import { hasTable, migrate } from '@chalkpost/database';
import { ReadTables } from '@chalkpost/projections';
import { CannotStart, log, Loop, StoreUnavailable, type Clock } from '@chalkpost/runtime';
import { claimOrRefuseStore } from './files/shared-store';
import { describeDamage, saveDamage } from './log/known-damage';
import { LogCheck } from './log/log-check';
import { LogWatch } from './log/log-watch';
import { integrityMigrations } from './migrations';
import { applyOptOuts, type OptOutParts } from './opt-outs/apply-opt-outs';
import { Bookmark } from './opt-outs/bookmark';
import { OptOutRecorder } from './opt-outs/opt-out-recorder';

/**
 * Everything that needs no file works while the file store is unavailable, so start-up and shutdown wait only
 * this long for it.
 */
const WAIT_FOR_STORE = 5_000;
/** A short log is checked in less time, so the first readiness probe already shows any damage. */
const WAIT_FOR_FIRST_READING = 500;

/** The checks that every process runs to keep the log, the files and the opt-outs consistent. */
export class Safeguards {
  private readonly watch: LogWatch;
  private recorder?: OptOutRecorder;
  private lateCheck?: Loop;
  private isUnshared = false;

  constructor(
    private readonly parts: OptOutParts & { settings: Settings; clock: Clock; readTables: ReadTables },
  ) {
    this.watch = new LogWatch(parts.log, parts.database);
  }

  /** Call it before another release's read tables are dropped, and before anything is served or mailed. */
  async prepare({ afterRestore }: { afterRestore: boolean }): Promise<void> {
    const { database, files, log: eventLog } = this.parts;
    await migrate(database.sql, 'integrity', integrityMigrations);
    // The operator has chosen to go on from this log, whatever an earlier one held.
    if (afterRestore) await saveDamage(database.sql, []);
    await this.checkLogAgainstOldTables();
    const needsOptOuts = async (): Promise<boolean> => {
      await this.checkStore();
      return afterRestore || (await new Bookmark(files, eventLog).read()) === undefined;
    };
    try {
      if (await (afterRestore ? needsOptOuts() : within(WAIT_FOR_STORE, needsOptOuts())))
        await applyOptOuts(this.parts);
    } catch (error) {
      if (!(error instanceof StoreUnavailable)) throw error;
      if (afterRestore)
        throw new CannotStart(
          `${error.message}. The first start after a restore needs it, to see who was erased since.`,
        );
      log.warn({ err: error }, 'The file store will be checked once it answers');
      this.checkStoreLater();
    }
  }

  /** Only the process that takes commands runs these. The others only report what it finds. */
  async start(): Promise<void> {
    this.watch.start();
    this.recorder = new OptOutRecorder(this.parts, this.parts.clock);
    await this.recorder.start();
  }

  async fault(): Promise<string | undefined> {
    if (this.isUnshared)
      return 'This process does not share the installation’s files. Run "chalkpost doctor"';
    await within(WAIT_FOR_FIRST_READING, this.watch.first).catch(() => undefined);
    return describeDamage(this.parts.database.sql);
  }

  async stop(): Promise<void> {
    const stopped = Promise.all([this.watch.stop(), this.lateCheck?.stop(), this.recorder?.stop()]);
    await within(WAIT_FOR_STORE, stopped).catch(() => undefined);
  }

  /**
   * Another release's read tables are about to be dropped, and only they can reveal that a stream has lost
   * its last events.
   */
  private async checkLogAgainstOldTables(): Promise<void> {
    const db = this.parts.database.sql;
    if ((await hasTable(db, 'reads.history')) && !(await this.parts.readTables.areCurrent(db)))
      await (await LogCheck.begin(this.parts.log, db)).run();
  }

  private async checkStore(): Promise<void> {
    const { database, files, settings } = this.parts;
    if (settings.databaseUrl) await claimOrRefuseStore(database.sql, files, settings);
  }

  /**
   * By the time that the store responds it is too late to refuse to start, so the process reports that it is
   * not ready.
   */
  private checkStoreLater(): void {
    let isChecked = false;
    this.lateCheck = new Loop('The check of the file store', this.parts.clock, async () => {
      if (isChecked) return Infinity;
      try {
        await this.checkStore();
        [isChecked, this.isUnshared] = [true, false];
      } catch (error) {
        this.isUnshared ||= error instanceof CannotStart;
        throw error;
      }
      return Infinity;
    });
    this.lateCheck.start();
  }
}

async function within<Result>(time: number, work: Promise<Result>): Promise<Result> {
  const done = new AbortController();
  const late = sleep(time, undefined, { signal: done.signal }).then(() => {
    throw new StoreUnavailable('The file store', new Error(`No answer in ${time} ms`));
  });
  return Promise.race([work, late]).finally(() => done.abort());
}
