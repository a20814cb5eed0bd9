import { Database, migrate } from '@chalkpost/database';
import { EventBus } from '@chalkpost/event-bus';
import { Contexts, Metrics, Readiness } from '@chalkpost/host';
import {
  clockMigrations,
  ClockWatch,
  crashMigrations,
  JobQueue,
  MailWatch,
  Planning,
  queueMigrations,
  RestoreHold,
  Worker,
  type StartUp,
} from '@chalkpost/jobs';
import type { Background } from '@chalkpost/runtime';
import { Injectable, type OnApplicationBootstrap, type OnApplicationShutdown } from '@nestjs/common';

/** By their classes' names. */
export class StartUps extends Map<string, StartUp> {}

/** Plans jobs from the events on the bus, and runs those that have fallen due. */
@Injectable()
export class Notifier implements OnApplicationBootstrap, OnApplicationShutdown {
  private readonly work: Background[] = [];

  constructor(
    private readonly contexts: Contexts,
    private readonly bus: EventBus,
    private readonly database: Database,
    private readonly planning: Planning,
    private readonly jobQueue: JobQueue,
    private readonly clockWatch: ClockWatch,
    private readonly worker: Worker,
    private readonly startUps: StartUps,
    private readonly mailWatch: MailWatch,
    private readonly hold: RestoreHold,
    private readonly readiness: Readiness,
    private readonly metrics: Metrics,
  ) {}

  async onApplicationBootstrap(): Promise<void> {
    await migrate(this.database.sql, 'notifier', [
      ...queueMigrations,
      ...this.contexts.list.flatMap(({ notifier }) => notifier?.migrations ?? []),
      ...crashMigrations,
      ...clockMigrations,
    ]);
    await this.hold.load();
    // The operator may have restarted the process to fix a setting.
    await this.jobQueue.retryFailingNow();
    this.work.push(...(await this.mailWatch.start()));
    this.work.push(await this.clockWatch.start(), await this.startPlanning(), this.worker);
    await this.worker.start();
    for (const startUp of this.startUps.values()) this.work.push(...(await startUp.start()));
    this.readiness.watch(...this.work);
    this.measure();
  }

  async onApplicationShutdown(): Promise<void> {
    await Promise.all(this.work.map((work) => work.stop()));
  }

  private startPlanning(): Promise<Background> {
    return this.bus.subscribe(async (refs) => {
      const planned = await this.planning.plan(refs);
      return planned.length > 0 ? (db) => this.jobQueue.plan(db, planned) : undefined;
    });
  }

  private measure(): void {
    const { metrics, bus } = this;
    metrics.gauge('chalkpost_consumer_lag_messages', 'Events that no notifier has handled yet.', () =>
      bus.backlog(),
    );
    metrics.counter(
      'chalkpost_dead_letters_total',
      'Kafka messages that this process could not read.',
      () => bus.deadLetters,
    );
  }
}
