import { randomBytes } from 'node:crypto';
import type { Secret } from '@chalkpost/config';
import { notify, type Database, type Migration } from '@chalkpost/database';
import { Batcher } from '@chalkpost/runtime';
import { sql } from 'kysely';
import { LRUCache } from 'lru-cache';
import { decrypt, encrypt } from './cipher';

export const keyTable: Migration[] = [
  {
    name: 'keys',
    statements: [
      // A row whose key is null is a tombstone.
      `create table keys (owner uuid primary key, teacher uuid not null, wrapped text)`,
      `create index on keys (teacher)`,
    ],
  },
];

/** By owner. Null means erased. */
export type Keys = Map<string, Buffer | null>;

interface KeyRow {
  owner: string;
  teacher: string;
  wrapped: string | null;
}

/** One random key for each person and each teacher, stored wrapped under the installation's secret. */
export class KeyRing {
  private readonly cache = new LRUCache<string, Buffer>({ max: 100_000 });
  private readonly inserts = new Batcher((batches: KeyRow[][]) => this.insert(batches));
  private readonly erasureListeners: (() => void)[] = [() => this.cache.clear()];
  private erasures = 0;

  private constructor(
    private readonly database: Database,
    private readonly secret: Secret,
  ) {}

  static async open(database: Database, secret: Secret): Promise<KeyRing> {
    const ring = new KeyRing(database, secret);
    await database.listen('key_erased', () => ring.announceErasure());
    return ring;
  }

  /** Makes the keys that are missing. They are committed before any event can depend on them. */
  async ensure(teacher: string, owners: string[]): Promise<Keys> {
    const fresh = this.uncached(owners).map((owner) => ({
      owner,
      teacher,
      wrapped: encrypt(this.secret.keyFor('key-wrapping'), randomBytes(32), owner),
    }));
    if (fresh.length > 0) await this.inserts.add(fresh);
    return this.find(owners);
  }

  /** A key that is gone without a tombstone is lost data, and must not pass for an erasure. */
  async find(owners: string[]): Promise<Keys> {
    const keys: Keys = new Map(owners.map((owner) => [owner, this.cache.get(owner) ?? null]));
    const missing = new Set([...keys].filter(([, key]) => !key).map(([owner]) => owner));
    if (missing.size === 0) return keys;
    const erasuresBefore = this.erasures;
    const { rows } =
      await sql<KeyRow>`select owner, wrapped from keys where owner = any(${[...missing]}::uuid[])`.execute(
        this.database.sql,
      );
    for (const { owner, wrapped } of rows) {
      missing.delete(owner);
      if (wrapped === null) continue;
      const key = decrypt(this.secret.keyFor('key-wrapping'), wrapped, owner);
      keys.set(owner, key);
      if (this.erasures === erasuresBefore) this.cache.set(owner, key);
    }
    const [lost] = missing;
    if (lost)
      throw new Error(
        `The key of ${lost} is missing and was not erased. Restore the keys table from a backup.`,
      );
    return keys;
  }

  /** From then on the person's text reads as null in every process. The hashes still verify. */
  async erase(personId: string): Promise<void> {
    await this.database.sql.transaction().execute(async (transaction) => {
      await sql`update keys set wrapped = null where owner = ${personId} and owner <> teacher`.execute(
        transaction,
      );
      await notify(transaction, 'key_erased');
    });
    this.announceErasure();
  }

  /** Whatever caches decrypted text drops it here. */
  onErasure(listener: () => void): void {
    this.erasureListeners.push(listener);
  }

  private announceErasure(): void {
    this.erasures++;
    for (const listener of this.erasureListeners) listener();
  }

  private uncached(owners: string[]): string[] {
    return [...new Set(owners)].filter((owner) => !this.cache.has(owner));
  }

  private async insert(batches: KeyRow[][]): Promise<undefined[]> {
    // Sorted, so that two processes that make the same keys cannot deadlock.
    await sql`
      insert into keys select * from json_populate_recordset(null::keys, ${JSON.stringify(batches.flat())}::text::json)
      order by owner on conflict do nothing`.execute(this.database.sql);
    return batches.map(() => undefined);
  }
}
