// Keeps one PostgreSQL server and one Kafka broker up, so that test files need not each start their own.
import { rm, writeFile } from 'node:fs/promises';
import { startKafka } from '../libs/testing/src/kafka-server.ts';
import { lacking } from '../libs/testing/src/needs.ts';
import { startPostgres } from '../libs/testing/src/postgres-server.ts';
import { SERVICES_FILE, sharedBrokers, sharedDatabaseUrl } from '../libs/testing/src/shared-servers.ts';

const missing = ['postgres', 'kafka'].map(lacking).filter(Boolean);
if (missing.length > 0) {
  console.error(`PostgreSQL and Kafka cannot start:\n${missing.join('\n')}`);
  process.exit(1);
}
if ((await sharedDatabaseUrl()) && (await sharedBrokers())) {
  console.log(`PostgreSQL and Kafka are up already. Their settings are in ${SERVICES_FILE}.`);
  process.exit(0);
}

const stopped = new Promise((resolve) => {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, resolve);
});
// Neither a signal handler nor a container keeps Node running.
setInterval(() => undefined, 60_000);

console.log('Starting PostgreSQL and Kafka. The first run downloads Kafka…');
const [postgres, kafka] = await Promise.allSettled([startPostgres(), startKafka()]);
try {
  const failure = postgres.reason ?? kafka.reason;
  if (failure) throw failure;
  const settings = `DATABASE_URL=${await postgres.value.createDatabase()}\nKAFKA_BROKERS=${kafka.value.brokers}\n`;
  await writeFile(SERVICES_FILE, settings);
  console.log(`${settings}PostgreSQL and Kafka are up, and ${SERVICES_FILE} holds these settings.`);
  console.log('Ctrl-C stops them and removes their data.');
  await stopped;
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
await rm(SERVICES_FILE, { force: true });
await Promise.all([postgres.value?.stop(), kafka.value?.stop()]);
process.exit();
