import type { KafkaConfig } from 'kafkajs';
import { freePort } from './free-port';
import { launchKafkaNode } from './kafka-node';
import { whenAnswering, type RunningServer } from './server-process';

export interface KafkaServer extends RunningServer {
  /** `host:port`, as KAFKA_BROKERS takes it. */
  brokers: string;
}

/** A private Kafka broker on loopback, whose data goes when it stops. `whileDown` kills it. */
export async function startKafka(): Promise<KafkaServer> {
  const port = await freePort();
  const brokers = `127.0.0.1:${port}`;
  const node = await launchKafkaNode({ port, protocol: 'PLAINTEXT' });
  return { brokers, ...(await whenAnswering('Kafka', node, () => pingKafka(brokers))) };
}

/** Throws unless a broker is ready to take requests. */
export async function pingKafka(brokers: string, access?: Pick<KafkaConfig, 'ssl' | 'sasl'>): Promise<void> {
  const { default: kafkajs } = await import('kafkajs');
  const admin = new kafkajs.Kafka({
    brokers: brokers.split(','),
    connectionTimeout: 5000,
    requestTimeout: 5000,
    retry: { retries: 0 },
    logLevel: kafkajs.logLevel.NOTHING,
    ...access,
  }).admin({ retry: { retries: 0 } });
  try {
    await admin.connect();
    if ((await admin.describeCluster()).brokers.length === 0) throw new Error('No broker has joined yet');
  } finally {
    await admin.disconnect();
  }
}
