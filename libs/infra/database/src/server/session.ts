import { EventEmitter } from 'node:events';
import { log, StoreUnavailable } from '@chalkpost/runtime';
import pg from 'pg';
import type { Lock } from '../database';
import { checkServer, UnfitServer } from './check-server';
import { cutOff } from './cut-off';

const RECONNECT_AFTER = 500;
const HEARTBEAT_EVERY = 1_000;
/** Counted in heartbeats and not in seconds, so that a pause of this process does not count against the server. */
const MOST_MISSED_HEARTBEATS = 3;
/** The server ends the session of a process that has frozen or been cut off, and so frees its locks. */
const SESSION_TIMEOUT = '10s';

/**
 * A process's one long-lived connection. It listens for notifications, holds locks, reconnects, and detects a
 * server that has stopped responding without closing the socket.
 */
export class Session {
  private readonly channels = new EventEmitter();
  private readonly heartbeat = setInterval(() => this.sendHeartbeat(), HEARTBEAT_EVERY).unref();
  private client?: pg.Client;
  /** The server process behind `client`, which holds the locks. */
  private backend?: number;
  private unanswered = 0;
  private retry?: NodeJS.Timeout;
  private closed = false;

  constructor(
    private readonly config: pg.ClientConfig,
    private readonly onSilence: () => void,
  ) {}

  async open(): Promise<void> {
    const client = new pg.Client(this.config);
    client.on('notification', ({ channel, payload }) => this.channels.emit(channel, payload));
    client.on('error', (err) => log.warn({ err }, 'The database session was lost'));
    client.once('end', () => {
      this.client = undefined;
      if (!this.closed) this.retry = setTimeout(() => void this.reopen(), RECONNECT_AFTER);
    });
    await client.connect();
    // Checked on every connect, since another server may be at the address by now.
    const backend = await checkServer(client, this.config).catch((error: unknown) => {
      client.removeAllListeners('error').on('error', ignore);
      cutOff(client);
      throw error;
    });
    if (this.closed) return client.end();
    [this.client, this.backend, this.unanswered] = [client, backend, 0];
    const channels = this.channels.eventNames().map(String);
    await client.query(
      [`set idle_session_timeout = '${SESSION_TIMEOUT}'`, ...channels.map(listenTo)].join(';'),
    );
    for (const channel of channels) this.channels.emit(channel);
  }

  async listen(channel: string, listener: (payload?: string) => void): Promise<void> {
    this.channels.on(channel, listener);
    await this.client?.query(listenTo(channel));
  }

  async tryLock(name: string): Promise<Lock | undefined> {
    const { client } = this;
    if (!client) throw new StoreUnavailable('The database', undefined);
    // A pooler can change its mode under a live connection. On another client's backend, this would win a
    // lock that the other client holds.
    const { rows } = await client.query<{ won: boolean }>(
      'select pg_try_advisory_lock(hashtext($1)) as won where pg_backend_pid() = $2',
      [name, this.backend],
    );
    if (!rows[0]?.won) return undefined;
    return {
      isHeld: () => this.client === client,
      // If this fails, the session has ended and has taken the lock with it.
      release: () => client.query('select pg_advisory_unlock(hashtext($1))', [name]).then(ignore, ignore),
    };
  }

  async close(): Promise<void> {
    this.closed = true;
    clearInterval(this.heartbeat);
    clearTimeout(this.retry);
    await this.client?.end();
  }

  private async reopen(): Promise<void> {
    try {
      await this.open();
    } catch (error) {
      if (error instanceof UnfitServer)
        log.error(`The database at DATABASE_URL cannot be used: ${error.message}`);
    }
  }

  private sendHeartbeat(): void {
    const { client } = this;
    if (!client) return;
    if (this.unanswered++ === 0) this.askForBackend(client).catch(ignore);
    if (this.unanswered <= MOST_MISSED_HEARTBEATS) return;
    cutOff(client);
    this.onSilence();
  }

  private async askForBackend(client: pg.Client): Promise<void> {
    const { rows } = await client.query<{ backend: number }>('select pg_backend_pid() as backend');
    this.unanswered = 0;
    if (rows[0]?.backend !== this.backend) cutOff(client);
  }
}

function listenTo(channel: string): string {
  return `listen ${pg.escapeIdentifier(channel)}`;
}

function ignore(): void {}
