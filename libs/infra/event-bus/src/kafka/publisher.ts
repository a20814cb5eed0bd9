import type { Kafka, Message, Producer } from 'kafkajs';
import { kafkaJs } from './client';

/** A producer that is replaced after a failure, since one that has used up its retries may never work again. */
export class Publisher {
  private producer?: Producer;

  /** `prepare` runs before each new producer's first message. */
  constructor(
    private readonly kafka: Kafka,
    private readonly prepare: () => Promise<void>,
  ) {}

  /** Resolves once all in-sync replicas have the messages. */
  async send(topic: string, messages: Message[]): Promise<void> {
    try {
      if (!this.producer) await this.prepare();
      this.producer ??= this.kafka.producer({
        createPartitioner: kafkaJs().Partitioners.DefaultPartitioner,
        allowAutoTopicCreation: false,
        retry: { retries: 2, initialRetryTime: 100 },
      });
      await this.producer.connect();
      await this.producer.send({ topic, messages, acks: -1 });
    } catch (error) {
      await this.close();
      throw error;
    }
  }

  async close(): Promise<void> {
    const { producer } = this;
    this.producer = undefined;
    await producer?.disconnect().catch(() => undefined);
  }
}
