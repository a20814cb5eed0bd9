import { randomUUID } from 'node:crypto';
import { Database, migrate } from '@chalkpost/database';
import { EventLog, follow } from '@chalkpost/event-store';
import { Mailer } from '@chalkpost/mail';
import { Readiness } from '@chalkpost/platform';
import { findMailboxOnly } from '@chalkpost/read-models';
import { Clock, Loop } from '@chalkpost/runtime';
import { Injectable, Module, type OnApplicationBootstrap, type OnApplicationShutdown } from '@nestjs/common';
import { DueWork, migrations, plannedUpTo } from './due-work/due-work';
import type { Planned } from './due-work/task';
import { Courier } from './mail/courier';
import { Planner } from './planner';
import { Timers } from './timers';
import { LANES, Worker } from './worker';

/** One loop turns events into due times, and the lanes carry out what has fallen due. */
@Injectable()
export class Notifier implements OnApplicationBootstrap, OnApplicationShutdown {
  private loops: Loop[] = [];

  constructor(
    private readonly log: EventLog,
    private readonly database: Database,
    private readonly planner: Planner,
    private readonly dueWork: DueWork,
    private readonly worker: Worker,
    private readonly mailer: Mailer,
    private readonly clock: Clock,
    private readonly readiness: Readiness,
  ) {}

  async onApplicationBootstrap(): Promise<void> {
    await migrate(this.database.sql, 'notifier', migrations);
    if (this.mailer.transport === 'smtp') await this.revisitMailboxOnly();
    this.loops = [await this.startPlanning(), ...(await this.startLanes())];
    this.readiness.watch(...this.loops);
  }

  /** Messages on their way are recorded before the process ends, so a clean stop repeats none. */
  async onApplicationShutdown(): Promise<void> {
    await Promise.all(this.loops.map((loop) => loop.stop()));
  }

  private startPlanning(): Promise<Loop> {
    return follow({
      name: 'The planning of mail',
      log: this.log,
      db: this.database.sql,
      clock: this.clock,
      checkpoint: plannedUpTo,
      prepare: async (events) => {
        const planned = await this.planner.plan(events);
        return (transaction) => this.dueWork.plan(transaction, planned);
      },
    });
  }

  private async startLanes(): Promise<Loop[]> {
    const lanes = Array.from(
      { length: LANES },
      () => new Loop('The sending of mail', this.clock, () => this.worker.work()),
    );
    await this.dueWork.onPlanned(() => lanes.forEach((lane) => lane.wake()));
    for (const lane of lanes) lane.start();
    return lanes;
  }

  /** Now that there is a mail server, work that only reached the local mailbox must show as not delivered. */
  private async revisitMailboxOnly(): Promise<void> {
    const start = randomUUID();
    const planned = (await findMailboxOnly(this.database.sql)).map(({ teacher, instanceId }): Planned => ({
      task: { kind: 'advance', instanceId, cause: { teacher, correlationId: start, causationId: start } },
      dueAt: this.clock.now(),
    }));
    await this.dueWork.plan(this.database.sql, planned);
  }
}

@Module({ providers: [Notifier, Planner, DueWork, Worker, Courier, Timers] })
export class NotifierModule {}
