import { setTimeout } from 'node:timers/promises';
import { CannotStart } from '@chalkpost/runtime';
import type { Admin, ITopicConfig } from 'kafkajs';

const PARTITIONS = 12;
const POLLS_FOR_LEADERS = 100;

/** Set explicitly, since a broker's defaults could drop messages, and mail would then never be sent. */
const configEntries = [
  // Messages are kept for ever. Each is only about 100 bytes.
  { name: 'retention.ms', value: '-1' },
  // Compaction would keep only a stream's last message.
  { name: 'cleanup.policy', value: 'delete' },
  // kafkajs can read no compression but gzip.
  { name: 'compression.type', value: 'producer' },
];

/** An installation's topics. By default their names hold its id, so no two installations can meet in one. */
export class Topics {
  readonly events: string;
  readonly deadLetters: string;
  readonly group: string;
  /** If the operator has chosen the topic's name, this empty topic records which installation owns it. */
  private readonly ownerMark?: string;

  constructor(installationId: string, chosenName?: string) {
    this.events = chosenName ?? `chalkpost.${installationId}`;
    this.deadLetters = `${this.events}.dead-letters`;
    this.group = `${this.events}.notifier`;
    this.ownerMark = chosenName && `${chosenName}.owner.${installationId}`;
  }

  /** Returns the topics that do not exist yet. Throws if the events topic belongs to another installation. */
  async missing(admin: Admin): Promise<string[]> {
    const existing = await admin.listTopics();
    if (existing.some((name) => name.startsWith(`${this.events}.owner.`) && name !== this.ownerMark)) {
      throw new CannotStart(
        `The Kafka topic ${this.events} belongs to another installation. Set KAFKA_TOPIC to another name.`,
      );
    }
    return [this.events, this.deadLetters, this.ownerMark ?? []]
      .flat()
      .filter((name) => !existing.includes(name));
  }

  async create(admin: Admin, names: string[]): Promise<void> {
    const topics = names.map((topic): ITopicConfig => ({
      topic,
      numPartitions: topic === this.events ? PARTITIONS : 1,
      configEntries,
    }));
    // On KRaft, kafkajs's own wait asks for a topic before the broker has heard of it, and fails.
    await admin.createTopics({ topics, waitForLeaders: false });
    for (let poll = 0; poll < POLLS_FOR_LEADERS; poll++) {
      if (await this.haveLeaders(admin)) return;
      await setTimeout(100);
    }
    throw new Error(`Kafka has not given ${this.events} its leaders`);
  }

  /** The metadata names a leader before that leader is ready, so this sends each leader a request. */
  private async haveLeaders(admin: Admin): Promise<boolean> {
    if ((await this.missing(admin)).length > 0) return false;
    try {
      for (const topic of [this.events, this.deadLetters]) await admin.fetchTopicOffsets(topic);
      return true;
    } catch {
      return false;
    }
  }
}
