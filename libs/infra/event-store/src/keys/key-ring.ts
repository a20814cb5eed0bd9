import { randomBytes } from 'node:crypto';
import type { Secret } from '@chalkpost/config';
import { isOutage, notify, type Database, type Migration } from '@chalkpost/database';
import { Batcher } from '@chalkpost/runtime';
import { sql, type RawBuilder } from 'kysely';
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

/**
 * A person, or a teacher with all their people. If neither is given, notifications may have been lost, and
 * anyone may have been erased.
 */
export interface Erased {
  teacher?: string;
  personId?: string;
}

interface KeyRow {
  owner: string;
  teacher: string;
  wrapped: string | null;
}

type FreshKey = KeyRow & { key: Buffer };

/** Bounded by `maxSize`, since `max` would allocate memory for every entry up front. */
const CACHED = { maxSize: 100_000, sizeCalculation: () => 1 };

/** One random key for each person and each teacher, stored wrapped under the installation's secret. */
export class KeyRing {
  private readonly cache = new LRUCache<string, { key: Buffer; teacher: string }>(CACHED);
  private readonly livingTeachers = new LRUCache<string, true>(CACHED);
  private readonly inserts = new Batcher((batches: FreshKey[][]) => this.insert(batches), isOutage);
  private readonly erasureListeners: ((erased: Erased) => void)[] = [(erased) => this.forget(erased)];
  private erasures = 0;

  private constructor(
    private readonly database: Database,
    private readonly secret: Secret,
  ) {}

  static async open(database: Database, secret: Secret): Promise<KeyRing> {
    const ring = new KeyRing(database, secret);
    await database.listen('key_erased', (payload) =>
      ring.announceErasure(payload ? (JSON.parse(payload) as Erased) : {}),
    );
    return ring;
  }

  /** Makes the keys that are missing. They are committed before any event can depend on them. */
  async ensure(teacher: string, owners: string[]): Promise<Keys> {
    const fresh = this.uncached(owners).map((owner) => {
      const key = randomBytes(32);
      return { owner, teacher, key, wrapped: encrypt(this.secret.keyFor('key-wrapping'), key, owner) };
    });
    if (fresh.length > 0) await this.inserts.add(fresh);
    return this.find(owners);
  }

  /**
   * Throws for a key that is missing without a tombstone: that is lost data, and must not be mistaken for an
   * erasure.
   */
  async find(owners: string[]): Promise<Keys> {
    const keys: Keys = new Map(owners.map((owner) => [owner, this.cache.get(owner)?.key ?? null]));
    const missing = new Set([...keys].filter(([, key]) => !key).map(([owner]) => owner));
    if (missing.size === 0) return keys;
    const erasuresBefore = this.erasures;
    const { rows } =
      await sql<KeyRow>`select owner, teacher, wrapped from keys where owner = any(${[...missing]}::uuid[])`.execute(
        this.database.sql,
      );
    for (const { owner, teacher, wrapped } of rows) {
      missing.delete(owner);
      if (wrapped === null) continue;
      const key = decrypt(this.secret.keyFor('key-wrapping'), wrapped, owner);
      keys.set(owner, key);
      if (this.erasures === erasuresBefore) this.cache.set(owner, { key, teacher });
    }
    const [lost] = missing;
    if (lost)
      throw new Error(
        `The key of ${lost} is missing and was not erased. Restore the keys table from a backup.`,
      );
    return keys;
  }

  /** Encrypts a person's text that is stored outside the log. Returns undefined if they have been erased. */
  async seal(teacher: string, personId: string, text: string, context: string): Promise<string | undefined> {
    const key = (await this.ensure(teacher, [personId])).get(personId);
    return key ? encrypt(key, Buffer.from(text), context) : undefined;
  }

  async unseal(personId: string, ciphertext: string, context: string): Promise<string | undefined> {
    const key = (await this.find([personId])).get(personId);
    return key ? decrypt(key, ciphertext, context).toString() : undefined;
  }

  /** From then on the person's text reads as null in every process. The hashes still verify. */
  erase(personId: string): Promise<void> {
    return this.bury(
      { personId },
      sql`update keys set wrapped = null where owner = ${personId} and owner <> teacher`,
    );
  }

  /**
   * Erases the keys of all the teacher's people, and leaves a tombstone for the teacher even if they never
   * had a key.
   */
  eraseTeacher(teacher: string): Promise<void> {
    return this.bury(
      { teacher },
      sql`insert into keys values (${teacher}, ${teacher}, null) on conflict do nothing`,
      sql`update keys set wrapped = null where teacher = ${teacher} and wrapped is not null`,
    );
  }

  /** Reads the table, and bypasses the cache. */
  async erasedAmong(owners: string[]): Promise<Set<string>> {
    if (owners.length === 0) return new Set();
    const { rows } = await sql<Pick<KeyRow, 'owner'>>`
      select owner from keys where owner = any(${[...new Set(owners)]}::uuid[]) and wrapped is null`.execute(
      this.database.sql,
    );
    return new Set(rows.map(({ owner }) => owner));
  }

  /** Which of these teachers have deleted their account, according to this process's cache. */
  async erasedTeachers(teachers: string[]): Promise<Set<string>> {
    const unsure = teachers.filter((teacher) => !this.livingTeachers.has(teacher));
    const erasuresBefore = this.erasures;
    const erased = await this.erasedAmong(unsure);
    if (this.erasures === erasuresBefore)
      for (const teacher of unsure) if (!erased.has(teacher)) this.livingTeachers.set(teacher, true);
    return erased;
  }

  async listErasedTeachers(): Promise<string[]> {
    const select = sql<
      Pick<KeyRow, 'owner'>
    >`select owner from keys where owner = teacher and wrapped is null`;
    return (await select.execute(this.database.sql)).rows.map(({ owner }) => owner);
  }

  /** Anything that caches decrypted text must register here, and drop that text when called. */
  onErasure(listener: (erased: Erased) => void): void {
    this.erasureListeners.push(listener);
  }

  private async bury(erased: Erased, ...statements: RawBuilder<unknown>[]): Promise<void> {
    await this.database.sql.transaction().execute(async (transaction) => {
      for (const statement of statements) await statement.execute(transaction);
      await notify(transaction, 'key_erased', JSON.stringify(erased));
    });
    this.announceErasure(erased);
  }

  private announceErasure(erased: Erased): void {
    this.erasures++;
    for (const listener of this.erasureListeners) listener(erased);
  }

  private forget({ teacher, personId }: Erased): void {
    if (personId) this.cache.delete(personId);
    else if (teacher) {
      this.livingTeachers.delete(teacher);
      for (const [owner, cached] of [...this.cache]) if (cached.teacher === teacher) this.cache.delete(owner);
    } else {
      this.livingTeachers.clear();
      this.cache.clear();
    }
  }

  private uncached(owners: string[]): string[] {
    return [...new Set(owners)].filter((owner) => !this.cache.has(owner));
  }

  /** Caches the keys that were inserted. For the other owners, an existing key or tombstone wins. */
  private async insert(batches: FreshKey[][]): Promise<undefined[]> {
    const offered = batches.flat();
    const json = JSON.stringify(offered, ['owner', 'teacher', 'wrapped']);
    const erasuresBefore = this.erasures;
    // Sorted, so that two processes that create the same keys cannot deadlock. A process that does not yet
    // know of an account's deletion must not leave a working key for it.
    const { rows } = await sql<Pick<KeyRow, 'wrapped'>>`
      insert into keys
      select owner, teacher,
        case when not exists (select from keys where owner = fresh.teacher and wrapped is null) then wrapped end
      from json_populate_recordset(null::keys, ${json}::text::json) fresh
      order by owner on conflict do nothing returning wrapped`.execute(this.database.sql);
    const stored = new Set(rows.map(({ wrapped }) => wrapped));
    for (const { owner, teacher, key, wrapped } of offered)
      if (stored.has(wrapped) && this.erasures === erasuresBefore) this.cache.set(owner, { key, teacher });
    return batches.map(() => undefined);
  }
}
