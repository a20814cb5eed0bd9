import { Database } from '@chalkpost/database';
import { Codec, EventLog, follow } from '@chalkpost/event-store';
import { Readiness } from '@chalkpost/platform';
import { announce, liveTables } from '@chalkpost/read-models';
import { Clock, type Loop } from '@chalkpost/runtime';
import { Injectable, Module, type OnApplicationBootstrap, type OnApplicationShutdown } from '@nestjs/common';

/** Turns the log into the read tables, and tells every process what they now show. */
@Injectable()
export class Projector implements OnApplicationBootstrap, OnApplicationShutdown {
  private loop?: Loop;

  constructor(
    private readonly log: EventLog,
    private readonly codec: Codec,
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly readiness: Readiness,
  ) {}

  async onApplicationBootstrap(): Promise<void> {
    this.loop = await follow({
      name: 'The projector',
      log: this.log,
      db: this.database.sql,
      clock: this.clock,
      checkpoint: liveTables.checkpoint,
      prepare: async (stored) => {
        const events = await this.codec.open(stored);
        return async (transaction) => {
          await liveTables.apply(transaction, events);
          await announce(transaction, events);
        };
      },
    });
    this.readiness.watch(this.loop);
  }

  /** This runs after the last request has been answered, since commands wait for the projector. */
  async onApplicationShutdown(): Promise<void> {
    await this.loop?.stop();
  }
}

@Module({ providers: [Projector] })
export class ProjectorModule {}
