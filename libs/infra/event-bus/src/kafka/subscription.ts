import { setTimeout } from 'node:timers/promises';
import { log, Loop, type Background, type Clock } from '@chalkpost/runtime';
import type { Batch, Consumer, EachBatchPayload, Kafka } from 'kafkajs';
import type { Topics } from './topics';

const SESSION_TIMEOUT = 8_000;
const HEARTBEAT = 1_000;
const RETRY_AFTER = 1_000;

export interface Consuming {
  kafka: Kafka;
  topics: Topics;
  clock: Clock;
  /** Runs before each new consumer joins. */
  prepare: () => Promise<void>;
  /** Resolves once the batch's work is stored. */
  handle: (batch: Batch) => Promise<void>;
}

/**
 * Keeps a consumer in the group. kafkajs restarts a consumer only after some kinds of crash, so this replaces
 * it after any.
 */
export class Subscription implements Background {
  readonly name = 'The Kafka consumer';
  private readonly keeper: Loop;
  private consumer?: Consumer;
  private crash?: Error;
  private handlerFailures = 0;

  constructor(private readonly consuming: Consuming) {
    this.keeper = new Loop(this.name, consuming.clock, () => this.keepAlive());
    this.keeper.start();
  }

  get failures(): number {
    return this.keeper.failures + this.handlerFailures;
  }

  wake(): void {
    this.keeper.wake();
  }

  async stop(): Promise<void> {
    await this.keeper.stop();
    await this.leave();
  }

  private async keepAlive(): Promise<number> {
    try {
      if (!this.consumer) await this.join();
      if (this.crash) throw this.crash;
      return Infinity;
    } catch (error) {
      await this.leave();
      throw error;
    }
  }

  private async join(): Promise<void> {
    const { kafka, topics, prepare } = this.consuming;
    await prepare();
    const consumer = kafka.consumer({
      groupId: topics.group,
      sessionTimeout: SESSION_TIMEOUT,
      rebalanceTimeout: SESSION_TIMEOUT,
      heartbeatInterval: HEARTBEAT,
      maxWaitTimeInMs: HEARTBEAT,
      maxBytesPerPartition: 64 * 1024,
      allowAutoTopicCreation: false,
      retry: { retries: 2, initialRetryTime: 100, restartOnFailure: () => Promise.resolve(false) },
    });
    [this.consumer, this.crash] = [consumer, undefined];
    consumer.on(consumer.events.CRASH, ({ payload }) => {
      if (this.consumer === consumer) this.crash = payload.error;
      this.keeper.wake();
    });
    // Joining is not enough to count as working, or a consumer that crashes at each fetch would never back off.
    const fetchedOrCrashed = new Promise((resolve) => {
      consumer.on(consumer.events.FETCH, resolve);
      consumer.on(consumer.events.CRASH, resolve);
    });
    await consumer.connect();
    // A new group would otherwise start at the end, and miss all that was relayed before it.
    await consumer.subscribe({ topic: topics.events, fromBeginning: true });
    await consumer.run({ eachBatchAutoResolve: false, eachBatch: (payload) => this.take(consumer, payload) });
    await fetchedOrCrashed;
  }

  private async leave(): Promise<void> {
    const { consumer } = this;
    this.consumer = undefined;
    await consumer?.disconnect().catch(() => undefined);
  }

  /**
   * An offset is resolved, and so committed, only after its work is stored. A failure is retried here and
   * never thrown: kafkajs would leave the group, and after some errors never rejoin.
   */
  private async take(consumer: Consumer, payload: EachBatchPayload): Promise<void> {
    const { batch } = payload;
    let dismissed = false;
    // kafkajs sends no heartbeat while a handler runs. One that fails means that the group is changing.
    const beating = setInterval(() => void payload.heartbeat().catch(() => (dismissed = true)), HEARTBEAT);
    try {
      while (this.consumer === consumer && payload.isRunning() && !dismissed) {
        if (await this.tryToHandle(batch)) return payload.resolveOffset(batch.lastOffset());
        await setTimeout(RETRY_AFTER);
      }
    } finally {
      clearInterval(beating);
      this.handlerFailures = 0;
    }
  }

  private async tryToHandle(batch: Batch): Promise<boolean> {
    try {
      await this.consuming.handle(batch);
      return true;
    } catch (err) {
      this.handlerFailures++;
      log.error(
        { err, partition: batch.partition, offset: batch.firstOffset() },
        'A batch from Kafka will be tried again',
      );
      return false;
    }
  }
}
