import { sql } from 'kysely';
import type { Sql } from './database';

/** Another copy of the follower got there first. Its work stands, and ours must roll back. */
export class CheckpointMoved extends Error {}

/** How far a follower of the log has come, in a table of one row that lives beside what it builds. */
export class Checkpoint {
  constructor(readonly table: string) {}

  get statements(): string[] {
    return [`create table ${this.table} (position text not null)`, `insert into ${this.table} values ('')`];
  }

  async read(db: Sql): Promise<string> {
    const { rows } = await sql<{ position: string }>`select position from ${sql.raw(this.table)}`.execute(db);
    return rows[0]?.position ?? '';
  }

  /** Reads it, and keeps every follower from moving it until the transaction ends. */
  async hold(transaction: Sql): Promise<string> {
    const { rows } = await sql<{
      position: string;
    }>`select position from ${sql.raw(this.table)} for update`.execute(transaction);
    return rows[0]?.position ?? '';
  }

  async set(db: Sql, position: string): Promise<void> {
    await sql`update ${sql.raw(this.table)} set position = ${position}`.execute(db);
  }

  /** Call this first in the transaction that stores the batch: its row lock keeps out a second copy. */
  async move(transaction: Sql, from: string, to: string): Promise<void> {
    const { rows } = await sql`
      update ${sql.raw(this.table)} set position = ${to} where position = ${from} returning 1`.execute(
      transaction,
    );
    if (rows.length === 0) throw new CheckpointMoved();
  }
}
