import { execFile } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { freePort } from './free-port';
import { launchKafkaNode } from './kafka-node';
import { pingKafka } from './kafka-server';
import { whenAnswering } from './server-process';

export interface SecureKafkaServer {
  brokers: string;
  /** The broker's self-signed certificate, for 127.0.0.1 and localhost. */
  caFile: string;
  username: string;
  password: string;
  stop(): Promise<void>;
}

const MODULES = 'org.apache.kafka.common.security';

/** A private broker that speaks only TLS, and takes its one user by PLAIN or SCRAM-SHA-512. */
export async function startSecureKafka(): Promise<SecureKafkaServer> {
  const folder = await mkdtemp(join(tmpdir(), 'chalkpost-certificate-'));
  const { caFile, certificate, key } = await selfSign(folder);
  const [username, password] = ['chalkpost', randomBytes(12).toString('hex')];
  const port = await freePort();
  const brokers = `127.0.0.1:${port}`;

  const node = await launchKafkaNode({
    port,
    protocol: 'SASL_SSL',
    settings: {
      'ssl.keystore.type': 'PEM',
      'ssl.keystore.key': key,
      'ssl.keystore.certificate.chain': certificate,
      'sasl.enabled.mechanisms': 'PLAIN,SCRAM-SHA-512',
      'listener.name.client.plain.sasl.jaas.config': `${MODULES}.plain.PlainLoginModule required user_${username}="${password}";`,
      'listener.name.client.scram-sha-512.sasl.jaas.config': `${MODULES}.scram.ScramLoginModule required;`,
    },
    formatOptions: ['--add-scram', `SCRAM-SHA-512=[name=${username},password=${password}]`],
  });
  const server = await whenAnswering('Kafka', node, () =>
    pingKafka(brokers, {
      ssl: { ca: certificate },
      sasl: { mechanism: 'scram-sha-512', username, password },
    }),
  );

  return {
    brokers,
    caFile,
    username,
    password,
    async stop() {
      await server.stop();
      await rm(folder, { recursive: true, force: true });
    },
  };
}

async function selfSign(folder: string): Promise<{ caFile: string; certificate: string; key: string }> {
  const [caFile, keyFile] = [join(folder, 'certificate.pem'), join(folder, 'key.pem')];
  await promisify(execFile)('openssl', [
    ...['req', '-x509', '-newkey', 'rsa:2048', '-nodes', '-days', '2', '-subj', '/CN=localhost'],
    ...['-addext', 'subjectAltName=DNS:localhost,IP:127.0.0.1', '-keyout', keyFile, '-out', caFile],
  ]);
  return { caFile, certificate: await readFile(caFile, 'utf8'), key: await readFile(keyFile, 'utf8') };
}
