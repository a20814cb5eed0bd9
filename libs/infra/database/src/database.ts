import { sql, type Kysely } from 'kysely';

/** A connection or a transaction. It knows no table: each context declares those that it may read. */
export type Sql = Kysely<Record<never, never>>;

/** Held until it is released, its process ends or its connection is lost. */
export interface Lock {
  isHeld(): boolean;
  release(): Promise<void>;
}

/** Postgres, embedded or on a server. */
export abstract class Database {
  abstract readonly sql: Sql;
  private readonly lockedHere = new Set<string>();

  /**
   * Receives `notify` from every process. Notifications are lost while the connection is down, so after a
   * reconnect the listener is called with no payload, and should check the current state.
   */
  abstract listen(channel: string, listener: (payload?: string) => void): Promise<void>;

  abstract close(): Promise<void>;

  /** Returns undefined if the lock is held, in this process or another. */
  async tryLock(name: string): Promise<Lock | undefined> {
    if (this.lockedHere.has(name)) return undefined;
    this.lockedHere.add(name);
    let lock: Lock | undefined;
    try {
      lock = await this.lockAcrossProcesses(name);
    } finally {
      if (!lock) this.lockedHere.delete(name);
    }
    const won = lock;
    return won && { ...won, release: () => won.release().finally(() => this.lockedHere.delete(name)) };
  }

  protected abstract lockAcrossProcesses(name: string): Promise<Lock | undefined>;
}

/** Inside a transaction, listeners are notified only after the commit. */
export async function notify(db: Sql, channel: string, payload = ''): Promise<void> {
  await sql`select pg_notify(${channel}, ${payload})`.execute(db);
}

export async function hasTable(db: Sql, name: string): Promise<boolean> {
  return (await sql`select where to_regclass(${name}) is not null`.execute(db)).rows.length > 0;
}
