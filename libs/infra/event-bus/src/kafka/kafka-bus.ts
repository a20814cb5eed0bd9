import type { KafkaSettings } from '@chalkpost/config';
import { follow, lagOf, type Following } from '@chalkpost/event-store';
import { CannotStart, log, type Background } from '@chalkpost/runtime';
import type { Batch, Kafka, KafkaMessage } from 'kafkajs';
import { aimRelay, relayedUpTo } from '../checkpoints';
import { EventBus, Unreadable, type Handler } from '../event-bus';
import { kafkaClient, withAdmin } from './client';
import { toMessage, toEventRef } from './messages';
import { Publisher } from './publisher';
import { Subscription } from './subscription';
import { Topics } from './topics';

/** With its headers, a dead letter must still fit in one message. */
const LARGEST_DEAD_LETTER = 64 * 1024;

export class KafkaBus extends EventBus {
  readonly topics: Topics;
  private readonly kafka: Kafka;
  private readonly publisher: Publisher;

  constructor(
    settings: KafkaSettings,
    installationId: string,
    private readonly parts: Pick<Following, 'log' | 'db' | 'clock' | 'canWait'>,
  ) {
    super();
    this.kafka = kafkaClient(settings);
    this.topics = new Topics(installationId, settings.topic);
    this.publisher = new Publisher(this.kafka, () => this.ensureTopics());
  }

  /** The checkpoint moves only after Kafka has the batch, so a crash in between repeats it. */
  async relay(isLeading: () => boolean): Promise<Background[]> {
    await this.refuseForeignTopic();
    const relaying = await follow({
      ...this.parts,
      name: 'The relay to Kafka',
      checkpoint: relayedUpTo,
      onlyWhile: isLeading,
      prepare: async (events) => {
        await this.publisher.send(this.topics.events, events.map(toMessage));
        return undefined;
      },
    });
    return [relaying];
  }

  async subscribe(handler: Handler): Promise<Background> {
    await this.refuseForeignTopic();
    return new Subscription({
      kafka: this.kafka,
      topics: this.topics,
      clock: this.parts.clock,
      prepare: () => this.ensureTopics(),
      handle: (batch) => this.handle(handler, batch, batch.messages),
    });
  }

  relayLag(): Promise<number> {
    return lagOf(relayedUpTo, this.parts);
  }

  backlog(): Promise<number> {
    const { events: topic, group: groupId } = this.topics;
    return withAdmin(this.kafka, async (admin) => {
      const [committed] = await admin.fetchOffsets({ groupId, topics: [topic] });
      const waiting = (await admin.fetchTopicOffsets(topic)).map(({ partition, low, high }) => {
        const offset = committed?.partitions.find((other) => other.partition === partition)?.offset ?? low;
        return Number(high) - Math.max(Number(offset), Number(low));
      });
      return waiting.reduce((sum, count) => sum + count, 0);
    });
  }

  override close(): Promise<void> {
    return this.publisher.close();
  }

  /** Bisects the batch to isolate the unreadable message, and moves that one to the dead-letter topic. */
  private async handle(handler: Handler, batch: Batch, messages: KafkaMessage[]): Promise<void> {
    try {
      const store = await handler(messages.map(({ value }) => toEventRef(value)));
      await store?.(this.parts.db);
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      if (messages.length === 1) return this.setAside(messages[0] as KafkaMessage, batch, error.message);
      const half = Math.ceil(messages.length / 2);
      await this.handle(handler, batch, messages.slice(0, half));
      await this.handle(handler, batch, messages.slice(half));
    }
  }

  private async setAside(
    { value, offset }: KafkaMessage,
    { partition }: Batch,
    reason: string,
  ): Promise<void> {
    const headers = { reason, partition: String(partition), offset };
    await this.publisher.send(this.topics.deadLetters, [
      { value: value?.subarray(0, LARGEST_DEAD_LETTER) ?? null, headers },
    ]);
    this.deadLetters++;
    log.error({ partition, offset, reason }, 'A Kafka message was moved to the dead letters');
  }

  /** Chalkpost starts even if Kafka is unavailable: the loops retry until it is back. */
  private async refuseForeignTopic(): Promise<void> {
    try {
      await this.ensureTopics();
    } catch (err) {
      if (err instanceof CannotStart) throw err;
      log.warn({ err }, 'Kafka is not answering yet');
    }
  }

  /** Kafka holds nothing that the log does not, so a topic that is missing is simply made again. */
  private ensureTopics(): Promise<void> {
    return withAdmin(this.kafka, async (admin) => {
      const missing = await this.topics.missing(admin);
      const { clusterId } = await admin.describeCluster();
      await aimRelay(this.parts.db, `${clusterId} ${this.topics.events}`, { isNew: missing.length > 0 });
      if (missing.length > 0) await this.topics.create(admin, missing);
    });
  }
}

/** A read-only check of the connection. Given an installation's id, it also checks that the topic belongs to it. */
export function checkKafka(settings: KafkaSettings, installationId?: string): Promise<void> {
  return withAdmin(kafkaClient(settings), async (admin) => {
    await (installationId
      ? new Topics(installationId, settings.topic).missing(admin)
      : admin.describeCluster());
  });
}
