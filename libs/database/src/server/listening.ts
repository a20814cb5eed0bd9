import { EventEmitter } from 'node:events';
import { log } from '@chalkpost/runtime';
import pg from 'pg';

const RECONNECT_AFTER = 500;

/** One connection that listens for the whole process, and comes back when it is lost. */
export class Listening {
  private readonly channels = new EventEmitter();
  private client?: Promise<pg.Client>;
  private retry?: NodeJS.Timeout;
  private closed = false;

  constructor(private readonly config: pg.ClientConfig) {}

  async add(channel: string, listener: (payload?: string) => void): Promise<void> {
    this.channels.on(channel, listener);
    this.client ??= this.connect();
    await (await this.client).query(`listen ${pg.escapeIdentifier(channel)}`);
  }

  async close(): Promise<void> {
    this.closed = true;
    clearTimeout(this.retry);
    const client = await this.client?.catch(() => undefined);
    await client?.end();
  }

  private async connect(): Promise<pg.Client> {
    const client = new pg.Client(this.config);
    client.on('notification', ({ channel, payload }) => this.channels.emit(channel, payload));
    client.on('error', (err) => log.warn({ err }, 'The listening database connection was lost'));
    client.once('end', () => {
      if (!this.closed) this.retry = setTimeout(() => void this.reconnect(), RECONNECT_AFTER);
    });
    await client.connect();
    return client;
  }

  private async reconnect(): Promise<void> {
    try {
      const client = await (this.client = this.connect());
      for (const channel of this.channels.eventNames()) {
        await client.query(`listen ${pg.escapeIdentifier(String(channel))}`);
        this.channels.emit(channel);
      }
    } catch {
      // The client has ended, and that has set up the next try.
    }
  }
}
