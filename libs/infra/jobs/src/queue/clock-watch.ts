import { Database, type Migration } from '@chalkpost/database';
import { EventLog } from '@chalkpost/event-store';
import { Progress } from '@chalkpost/projections';
import { DAY, toIso } from '@chalkpost/rules';
import { Clock, isWaiting, log, Loop, type Background } from '@chalkpost/runtime';
import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import { Planning } from '../planning/planning';
import { JobQueue } from './job-queue';

export const clockMigrations: Migration[] = [
  {
    name: 'clock-watch',
    statements: [`create table clock_watch (latest bigint not null)`, `insert into clock_watch values (0)`],
  },
];

/** A smaller jump ahead may be a laptop's sleep or a week's downtime. */
const JUMP_AHEAD = 8 * DAY;
/** A smaller step back only delays jobs for a moment. */
const STEP_BACK = 60_000;
const SAVE_EVERY = 10 * 60_000;
const WAIT_FOR_PROJECTOR = 250;
const AT_A_TIME = 10_000;

/**
 * Detects jumps of the clock, also across a restart. Sent mail cannot be taken back, so jobs that a long jump
 * ahead makes due wait until the clock has settled. After a jump back, all outstanding jobs are planned
 * again.
 */
@Injectable()
export class ClockWatch {
  private readonly loop: Loop;
  private seen = 0;
  private saved = 0;
  private jumpedTo = 0;
  private stepsBack = 0;
  private recoveredFrom = 0;

  constructor(
    private readonly jobQueue: JobQueue,
    private readonly planning: Planning,
    private readonly database: Database,
    private readonly log: EventLog,
    private readonly progress: Progress,
    private readonly clock: Clock,
  ) {
    this.loop = new Loop('The recovery from a wrong clock', clock, () => this.recover());
  }

  async start(): Promise<Background> {
    const { rows } = await sql<{ latest: number }>`select latest from clock_watch`.execute(this.database.sql);
    this.seen = this.saved = rows[0]?.latest ?? 0;
    // With no saved time, a wrong clock may have caused jobs to be dropped at any point.
    if (this.seen === 0) this.stepsBack++;
    this.loop.start();
    return this.loop;
  }

  /** Call it before taking jobs. */
  async check(): Promise<void> {
    const now = this.clock.now();
    if (now < this.seen - STEP_BACK) {
      log.warn({ from: toIso(this.seen) }, 'The clock was set back, so all that is owed is planned again');
      await this.jobQueue.makeAllDue();
      this.stepsBack++;
      this.loop.wake();
    }
    this.observe(now);
    if (now < this.saved + SAVE_EVERY) return;
    await sql`update clock_watch set latest = greatest(latest, ${now})`.execute(this.database.sql);
    this.saved = now;
  }

  /**
   * If `dueAt` was reached only by a jump that may yet be undone, returns the time until which the job must
   * wait.
   */
  unsettledUntil(dueAt: number): number | undefined {
    this.observe(Math.max(this.seen, this.clock.now()));
    const { settlingTime } = this.clock;
    const until = this.jumpedTo + settlingTime;
    return dueAt < this.jumpedTo && isWaiting(this.clock, until, settlingTime) ? until : undefined;
  }

  private observe(now: number): void {
    if (this.seen > 0 && now > this.seen + JUMP_AHEAD) this.jumpedTo = now;
    this.seen = now;
  }

  /**
   * While the clock was ahead, jobs were dropped as too late. The saved time is reset last, so a crash
   * repeats the recovery.
   */
  private async recover(): Promise<number> {
    const { stepsBack, clock } = this;
    if (stepsBack === this.recoveredFrom) return Infinity;
    if (!(await this.progress.reaches(await this.log.head(), clock.now() + WAIT_FOR_PROJECTOR))) return 0;
    const owed = await this.planning.replan();
    for (let from = 0; from < owed.length; from += AT_A_TIME)
      await this.jobQueue.addMissing(owed.slice(from, from + AT_A_TIME));
    this.saved = clock.now();
    await sql`update clock_watch set latest = ${this.saved}`.execute(this.database.sql);
    this.recoveredFrom = stepsBack;
    return 0;
  }
}
