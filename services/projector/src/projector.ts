import { Database } from '@chalkpost/database';
import { EventBus } from '@chalkpost/event-bus';
import { Codec, EventLog, follow, isAllBulk, lagOf, START } from '@chalkpost/event-store';
import { Metrics, Readiness, type Service } from '@chalkpost/host';
import { announce, liveCheckpoint, ReadTables } from '@chalkpost/projections';
import { Clock, type Background } from '@chalkpost/runtime';
import { Injectable, Module, type OnApplicationBootstrap, type OnApplicationShutdown } from '@nestjs/common';
import { Leadership } from './leadership';

export { LEADERSHIP } from './leadership';

/** Turns the log into the read tables, and relays it to the bus. Neither waits for the other. */
@Injectable()
class Projector implements OnApplicationBootstrap, OnApplicationShutdown {
  private readonly work: Background[] = [];

  constructor(
    private readonly log: EventLog,
    private readonly codec: Codec,
    private readonly readTables: ReadTables,
    private readonly database: Database,
    private readonly bus: EventBus,
    private readonly leadership: Leadership,
    private readonly clock: Clock,
    private readonly readiness: Readiness,
    private readonly metrics: Metrics,
  ) {}

  async onApplicationBootstrap(): Promise<void> {
    const isLeading = (): boolean => this.leadership.isLeading;
    const followers = [...(await this.bus.relay(isLeading)), await this.project(isLeading)];
    this.work.push(
      ...followers,
      this.leadership.contend(() => followers.forEach((follower) => follower.wake())),
    );
    this.readiness.watch(...this.work);
    this.measure();
  }

  /** This runs after the last request has been answered, since commands wait for the projector. */
  async onApplicationShutdown(): Promise<void> {
    await Promise.all(this.work.map((work) => work.stop()));
    await this.leadership.resign();
  }

  private project(onlyWhile: () => boolean): Promise<Background> {
    return follow({
      name: 'The projector',
      log: this.log,
      db: this.database.sql,
      clock: this.clock,
      checkpoint: liveCheckpoint,
      onlyWhile,
      canWait: isAllBulk(this.codec.catalog),
      prepare: async (stored) => {
        const events = await this.codec.openAfresh(stored);
        return async (transaction) => {
          if (!(await this.readTables.areCurrent(transaction))) {
            throw new Error('Another release has replaced the read tables. Run one release everywhere.');
          }
          await this.readTables.apply(transaction, events);
          await announce(transaction, events, stored.at(-1)?.position ?? START);
        };
      },
    });
  }

  private measure(): void {
    const { metrics, log, clock } = this;
    metrics.gauge('chalkpost_projector_leading', '1 in the projector that leads.', () =>
      Number(this.leadership.isLeading),
    );
    metrics.gauge(
      'chalkpost_projection_lag_seconds',
      'Age of the oldest event that the read tables lack.',
      () => lagOf(liveCheckpoint, { log, clock, db: this.database.sql }),
    );
    metrics.gauge('chalkpost_relay_lag_seconds', 'Age of the oldest event that Kafka lacks.', () =>
      this.bus.relayLag(),
    );
  }
}

@Module({ providers: [Projector, Leadership] })
class ProjectorModule {}

export const projector: Service = { name: 'projector', module: ProjectorModule };
