import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import pg from 'pg';

const NOTIFICATION_TIMEOUT = 1_000;
const ANSWER_WITHIN = 10_000;

/** The server is reachable, but Chalkpost cannot work on it. The message completes "it cannot be used:". */
export class UnfitServer extends Error {}

/** Refuses a server that Chalkpost cannot work on. Returns the id of the server process behind `client`. */
export async function checkServer(client: pg.Client, config: pg.ClientConfig): Promise<number> {
  const [{ encoding, version, backend }] = (await ask(
    client,
    `select current_setting('server_encoding') as encoding, pg_backend_pid() as backend,
      current_setting('server_version_num')::integer / 10000 as version`,
  )) as [{ encoding: string; version: number; backend: number }];
  if (encoding !== 'UTF8') throw new UnfitServer(`its encoding is ${encoding} and must be UTF8`);
  if (version < 15) throw new UnfitServer(`it is PostgreSQL ${version} and must be 15 or later`);
  if (await keepsSession(client, config)) return backend;
  throw new UnfitServer(
    'it is a pooler in transaction or statement mode, which loses the locks and notifications that Chalkpost relies on. ' +
      'Connect to PostgreSQL directly, or to a pooler in session mode (PgBouncer: pool_mode = session; Supabase: port 5432, not 6543).',
  );
}

/**
 * Detects a pooler in transaction mode. Between transactions it takes the server connection from its client,
 * so an idle listener never gets a notification. Comparing backend ids would not do, since the client may get
 * the same backend again.
 */
async function keepsSession(client: pg.Client, config: pg.ClientConfig): Promise<boolean> {
  const channel = `probe_${randomUUID().replaceAll('-', '')}`;
  const received = new AbortController();
  const hear = (notification: pg.Notification): void => {
    // A shared server connection also delivers notifications on other clients' channels.
    if (notification.channel === channel) received.abort();
  };
  const other = new pg.Client(config).on('error', () => undefined);
  client.on('notification', hear);
  try {
    await other.connect();
    await ask(client, `listen ${channel}`);
    await ask(other, `notify ${channel}`);
    await setTimeout(NOTIFICATION_TIMEOUT, undefined, received).catch(() => undefined);
    const wasInTime = received.signal.aborted;
    // A slow server or pooler may deliver the notification just before this query's result, so its arrival
    // then proves nothing.
    await ask(client, `select 1`);
    await ask(client, `unlisten ${channel}`);
    if (wasInTime || !received.signal.aborted) return wasInTime;
  } finally {
    client.off('notification', hear);
    void other.end();
  }
  return keepsSession(client, config);
}

async function ask(client: pg.Client, text: string): Promise<unknown[]> {
  try {
    return (await client.query({ text, query_timeout: ANSWER_WITHIN } as pg.QueryConfig)).rows as unknown[];
  } catch (error) {
    if ((error as Error).message !== 'Query read timeout') throw error;
    throw new UnfitServer(
      'it takes a connection but answers no query. If it is a pooler, its pool is full: allow 12 connections for each Chalkpost process.',
    );
  }
}
