import { createRequire } from 'node:module';
import type { KafkaSettings } from '@chalkpost/config';
import { log } from '@chalkpost/runtime';
import type * as KafkaJs from 'kafkajs';

interface RequestQueue {
  pending: unknown[];
  scheduleCheckPendingRequests: (this: RequestQueue) => void;
}

let loaded: typeof KafkaJs | undefined;

/** Loaded on first use, so that an installation without Kafka does not pay for it. */
export function kafkaJs(): typeof KafkaJs {
  if (loaded) return loaded;
  const load = createRequire(import.meta.url);
  stopTimerWhenIdle((load('kafkajs/src/network/requestQueue') as { prototype: RequestQueue }).prototype);
  return (loaded = load('kafkajs') as typeof KafkaJs);
}

/** kafkajs 2.2.4 re-arms a 1 ms timer for each connection for ever. It is needed only while a request waits. */
function stopTimerWhenIdle(queue: RequestQueue): void {
  const schedule = queue.scheduleCheckPendingRequests;
  queue.scheduleCheckPendingRequests = function () {
    if (this.pending.length > 0) schedule.call(this);
  };
}

export function kafkaClient({ brokers, tls, sasl }: KafkaSettings): KafkaJs.Kafka {
  return new (kafkaJs().Kafka)({
    clientId: 'chalkpost',
    brokers,
    ssl: tls,
    sasl: sasl as KafkaJs.SASLOptions | undefined,
    connectionTimeout: 3_000,
    requestTimeout: 10_000,
    // Few retries, since the calling loops retry for ever and show their failures in /readyz.
    retry: { retries: 2, initialRetryTime: 100 },
    logCreator: () => (entry) => log.debug({ from: entry.namespace }, entry.log.message),
  });
}

/** Opens a new connection each time: one that is kept would go on asking a broker that has gone. */
export async function withAdmin<Result>(
  kafka: KafkaJs.Kafka,
  work: (admin: KafkaJs.Admin) => Promise<Result>,
): Promise<Result> {
  const admin = kafka.admin();
  try {
    await admin.connect();
    return await work(admin);
  } finally {
    await admin.disconnect();
  }
}
