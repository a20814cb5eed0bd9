import { execFile } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { mkdtemp, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { dockerRuns, images, startContainer } from './docker';
import { freePort } from './free-port';
import { kafkaJars } from './kafka-jars';
import { spawnServer, type ServerProcess } from './server-process';

export interface KafkaNodePlan {
  port: number;
  protocol: 'PLAINTEXT' | 'SASL_SSL';
  /** Broker settings. The listener that clients use is named `client`. */
  settings?: Record<string, string>;
  formatOptions?: string[];
}

const JVM_OPTIONS = ['-Xms64m', '-Xmx384m', '-XX:+UseSerialGC', '-XX:TieredStopAtLevel=1'];

const SMALL_AND_QUICK = {
  'auto.create.topics.enable': false,
  'group.initial.rebalance.delay.ms': 0,
  'group.min.session.timeout.ms': 1000,
  'offsets.topic.num.partitions': 2,
  'offsets.topic.replication.factor': 1,
  'transaction.state.log.replication.factor': 1,
  'transaction.state.log.min.isr': 1,
  'log.cleaner.dedupe.buffer.size': 2 * 1024 * 1024,
  'num.network.threads': 2,
  'num.io.threads': 4,
  // A killed broker cannot register again until its old session has run out.
  'broker.heartbeat.interval.ms': 500,
  'broker.session.timeout.ms': 4000,
};

/** One KRaft node that is both broker and controller. */
export function launchKafkaNode(plan: KafkaNodePlan): Promise<ServerProcess> {
  return dockerRuns() ? inContainer(plan) : onThisMachine(plan);
}

function inContainer(plan: KafkaNodePlan): Promise<ServerProcess> {
  const file = '/tmp/server.properties';
  const place = { bind: '0.0.0.0:9092', internal: 9093, controller: 9094, data: '/tmp/kafka' };
  // Bypasses the image's own start script, so that both kinds of node read the same file.
  const script = `/opt/kafka/bin/kafka-storage.sh "$@" && exec /opt/kafka/bin/kafka-server-start.sh ${file}`;
  return startContainer({
    image: images.kafka,
    port: { host: plan.port, container: 9092 },
    environment: { KAFKA_HEAP_OPTS: '-Xms64m -Xmx384m' },
    files: { [file]: properties(plan, place) },
    command: ['sh', '-c', script, 'sh', ...formatCommand(plan, file)],
  });
}

async function onThisMachine(plan: KafkaNodePlan): Promise<ServerProcess> {
  const classPath = join(await kafkaJars(), '*');
  const java = [...JVM_OPTIONS, '-Dorg.slf4j.simpleLogger.defaultLogLevel=warn', '-cp', classPath];
  const folder = await mkdtemp(join(tmpdir(), 'chalkpost-kafka-'));
  const file = join(folder, 'server.properties');
  const [internal, controller] = await Promise.all([freePort(), freePort()]);
  const place = { bind: `127.0.0.1:${plan.port}`, internal, controller, data: join(folder, 'data') };
  await writeFile(file, properties(plan, place));
  await promisify(execFile)('java', [...java, 'kafka.tools.StorageTool', ...formatCommand(plan, file)]);
  return spawnServer(['java', ...java, 'kafka.Kafka', file], folder, 'SIGKILL');
}

function formatCommand({ formatOptions = [] }: KafkaNodePlan, file: string): string[] {
  const id = randomBytes(16).toString('base64url');
  return ['format', `--cluster-id=${id}`, '--config', file, '--ignore-formatted', ...formatOptions];
}

function properties(
  { port, protocol, settings }: KafkaNodePlan,
  place: { bind: string; internal: number; controller: number; data: string },
): string {
  const internal = `INTERNAL://127.0.0.1:${place.internal}`;
  return Object.entries({
    'node.id': 1,
    'process.roles': 'broker,controller',
    'log.dirs': place.data,
    listeners: `CLIENT://${place.bind},${internal},CONTROLLER://127.0.0.1:${place.controller}`,
    'advertised.listeners': `CLIENT://127.0.0.1:${port},${internal}`,
    'listener.security.protocol.map': `CLIENT:${protocol},INTERNAL:PLAINTEXT,CONTROLLER:PLAINTEXT`,
    'inter.broker.listener.name': 'INTERNAL',
    'controller.listener.names': 'CONTROLLER',
    'controller.quorum.voters': `1@127.0.0.1:${place.controller}`,
    ...SMALL_AND_QUICK,
    ...settings,
  })
    .map(([name, value]) => `${name}=${String(value).replaceAll('\n', '\\n')}\n`)
    .join('');
}
