import type { Sql } from '@chalkpost/database';
import { follow, type EventLog } from '@chalkpost/event-store';
import type { Background, Clock } from '@chalkpost/runtime';
import { handledUpTo } from './checkpoints';
import { EventBus, type Handler } from './event-bus';

const MOST_COUNTED = 1_000;

/** Without Kafka, the subscriber follows the log itself, and there is nothing to relay. */
export class LogBus extends EventBus {
  constructor(
    private readonly log: EventLog,
    private readonly db: Sql,
    private readonly clock: Clock,
  ) {
    super();
  }

  relay(): Promise<Background[]> {
    return Promise.resolve([]);
  }

  subscribe(prepare: Handler): Promise<Background> {
    const { log, db, clock } = this;
    return follow({
      name: 'The planning of mail',
      log,
      db,
      clock,
      checkpoint: handledUpTo,
      prepare,
      canWait: ({ stored }) => !stored,
    });
  }

  relayLag(): Promise<number> {
    return Promise.resolve(0);
  }

  /** Positions cannot be subtracted, so this reads ahead, and stops counting at 1,000. */
  async backlog(): Promise<number> {
    return (await this.log.readAll(await handledUpTo.read(this.db), MOST_COUNTED)).length;
  }
}
