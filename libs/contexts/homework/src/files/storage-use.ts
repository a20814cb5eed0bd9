import type { Sql } from '@chalkpost/database';
import type { FileKey, FileStore } from '@chalkpost/files';
import { DAY } from '@chalkpost/rules';
import { Queues, type Clock } from '@chalkpost/runtime';
import { sql } from 'kysely';
import { NIL } from 'uuid';
import type { StorageUse } from './quota.rules';

/** The bytes that an upload in progress has received so far. */
export interface UploadClaim {
  id: string;
  key: FileKey;
  bytes: number;
}

/** The size of all of an account's files, as the store itself has them. */
export async function bytesStored(files: FileStore, teacher: string): Promise<number> {
  let bytes = 0;
  for await (const { size } of files.sizesOf({ teacher })) bytes += size;
  return bytes;
}

/**
 * Running sums of what each owner has in the file store. The store is the source of truth: an account is
 * counted from it on first use, as after an upgrade or a restore, and then once a day, which corrects any
 * drift from a crash.
 */
export class StorageMeter {
  private readonly counting = new Queues();

  constructor(
    private readonly db: Sql,
    private readonly files: FileStore,
    private readonly clock: Clock,
  ) {}

  async of(teacher: string): Promise<StorageUse> {
    await this.countIfDue(teacher);
    return this.sum(this.db, teacher, teacher, NIL);
  }

  /**
   * `check` sees all other files and claims, and may throw. An account's claims are serialized across all
   * processes.
   */
  async claim({ id, key, bytes }: UploadClaim, check: (others: StorageUse) => void): Promise<void> {
    const { teacher } = key;
    await this.inTurn(teacher, async (transaction) => {
      check(await this.sum(transaction, teacher, ownerOf(key), id));
      await sql`
        insert into storage_claims values (${teacher}, ${id}, ${ownerOf(key)}, ${bytes}, ${this.clock.now()})
        on conflict (teacher, id) do update set bytes = excluded.bytes, claimed_at = excluded.claimed_at`.execute(
        transaction,
      );
    });
  }

  async settle({ id, key }: UploadClaim): Promise<void> {
    await sql`
      with claim as (delete from storage_claims where teacher = ${key.teacher} and id = ${id} returning *)
      insert into storage_use select teacher, owner, bytes from claim
      on conflict (teacher, owner) do update set bytes = storage_use.bytes + excluded.bytes`.execute(this.db);
  }

  async release({ id, key }: UploadClaim): Promise<void> {
    await sql`delete from storage_claims where teacher = ${key.teacher} and id = ${id}`.execute(this.db);
  }

  async subtract(key: FileKey, bytes: number): Promise<void> {
    await sql`
      update storage_use set bytes = greatest(0, bytes - ${bytes})
      where teacher = ${key.teacher} and owner = ${ownerOf(key)}`.execute(this.db);
  }

  async distrust(teacher: string): Promise<void> {
    await sql`delete from storage_counts where teacher = ${teacher}`.execute(this.db);
  }

  countIfDue(teacher: string): Promise<void> {
    return this.counting.run(teacher, async () => {
      if (!(await this.isCounted(this.db, teacher))) await this.count(teacher);
    });
  }

  private async count(teacher: string): Promise<void> {
    const sums = new Map<string, number>();
    for await (const file of this.files.sizesOf({ teacher }))
      sums.set(ownerOf(file), (sums.get(ownerOf(file)) ?? 0) + file.size);
    await this.inTurn(teacher, async (transaction) => {
      // Another process was faster, and may have added to its count since.
      if (await this.isCounted(transaction, teacher)) return;
      const now = this.clock.now();
      for (const statement of [
        sql`delete from storage_use where teacher = ${teacher}`,
        sql`insert into storage_use
          select ${teacher}, * from unnest(${[...sums.keys()]}::uuid[], ${[...sums.values()]}::bigint[])
          on conflict (teacher, owner) do update set bytes = excluded.bytes`,
        sql`delete from storage_claims where teacher = ${teacher} and abs(claimed_at - ${now}) > ${DAY}`,
        sql`insert into storage_counts values (${teacher}, ${now})
          on conflict (teacher) do update set counted_at = excluded.counted_at`,
      ])
        await statement.execute(transaction);
    });
  }

  private async isCounted(db: Sql, teacher: string): Promise<boolean> {
    const { rows } = await sql`
      select from storage_counts where teacher = ${teacher} and abs(counted_at - ${this.clock.now()}) < ${DAY}`.execute(
      db,
    );
    return rows.length > 0;
  }

  private async sum(db: Sql, teacher: string, owner: string, apartFrom: string): Promise<StorageUse> {
    const { rows } = await sql<StorageUse>`
      select coalesce(sum(bytes), 0)::bigint as account,
        coalesce(sum(bytes) filter (where owner = ${owner}), 0)::bigint as own
      from (
        select owner, bytes from storage_use where teacher = ${teacher}
        union all select owner, bytes from storage_claims where teacher = ${teacher} and id <> ${apartFrom}
      ) taken`.execute(db);
    return rows[0] as StorageUse;
  }

  private inTurn(teacher: string, work: (transaction: Sql) => Promise<void>): Promise<void> {
    return this.db.transaction().execute(async (transaction) => {
      await sql`select pg_advisory_xact_lock(hashtext('chalkpost storage'), hashtext(${teacher}))`.execute(
        transaction,
      );
      await work(transaction);
    });
  }
}

function ownerOf({ teacher, personId }: FileKey): string {
  return personId ?? teacher;
}
