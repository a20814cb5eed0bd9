import { existsSync, readFileSync } from 'node:fs';
import { parseEnv } from 'node:util';
import { pingKafka, startKafka, type KafkaServer } from './kafka-server';
import { createDatabaseBeside, query, startPostgres, type PostgresServer } from './postgres-server';
import { succeeds } from './server-process';

export type SharedPostgres = Omit<PostgresServer, 'whileDown'>;
export type SharedKafka = Omit<KafkaServer, 'whileDown'>;

/** Written by `npm run services`. */
export const SERVICES_FILE = '.services.env';

/** The server of `npm run services` if that is up, and otherwise a private one. */
export async function usePostgres(): Promise<SharedPostgres> {
  const url = await sharedDatabaseUrl();
  if (!url) return startPostgres();

  const made: string[] = [];
  return {
    async createDatabase() {
      const database = await createDatabaseBeside(url);
      made.push(new URL(database).pathname.slice(1));
      return database;
    },
    async stop() {
      for (const name of made.splice(0)) await query(url, `drop database if exists ${name} with (force)`);
    },
  };
}

/** The broker of `npm run services` if that is up, and otherwise a private one. Name topics uniquely. */
export async function useKafka(): Promise<SharedKafka> {
  const brokers = await sharedBrokers();
  return brokers ? { brokers, stop: () => Promise.resolve() } : startKafka();
}

export function sharedDatabaseUrl(): Promise<string | undefined> {
  return ifAnswering('DATABASE_URL', (url) => query(url, 'select 1'));
}

export function sharedBrokers(): Promise<string | undefined> {
  return ifAnswering('KAFKA_BROKERS', pingKafka);
}

/** The file outlives servers that were killed. */
async function ifAnswering(name: string, ask: (at: string) => Promise<unknown>): Promise<string | undefined> {
  if (!existsSync(SERVICES_FILE)) return undefined;
  const value = parseEnv(readFileSync(SERVICES_FILE, 'utf8'))[name];
  return value && (await succeeds(ask(value))) ? value : undefined;
}
