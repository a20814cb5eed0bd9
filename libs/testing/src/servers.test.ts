import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { afterAll, beforeAll, expect, it } from '@jest/globals';
import { images } from './docker';
import { pingKafka } from './kafka-server';
import { query } from './postgres-server';
import { startSecureKafka, type SecureKafkaServer } from './secure-kafka-server';
import { usePostgres } from './shared-servers';
import { describeWith } from './suites';

it.each(Object.values(images))('tests on %s, which is what is deployed', async (image) => {
  expect(await readFile('docker-compose.yml', 'utf8')).toContain(`image: ${image}\n`);
});

describeWith(['postgres'], 'a shared PostgreSQL server', () => {
  it('leaves no database behind', async () => {
    const server = await usePostgres();
    const url = await server.createDatabase();
    await query(url, 'select 1');
    await server.stop();
    await expect(query(url, 'select 1')).rejects.toThrow();
  });
});

describeWith(['secure-kafka'], 'the secure broker', () => {
  let server: SecureKafkaServer;
  beforeAll(async () => void (server = await startSecureKafka()));
  afterAll(() => server.stop());

  it.each(['plain', 'scram-sha-512'] as const)('takes only the right password by %s', async (mechanism) => {
    const { brokers, caFile, username, password } = server;
    const ssl = { ca: await readFile(caFile, 'utf8') };
    await pingKafka(brokers, { ssl, sasl: { mechanism, username, password } });
    await expect(
      pingKafka(brokers, { ssl, sasl: { mechanism, username, password: randomUUID() } }),
    ).rejects.toThrow(/authentication failed/i);
  });
});
