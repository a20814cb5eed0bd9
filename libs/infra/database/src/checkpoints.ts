import { sql, type RawBuilder } from 'kysely';
import { hasTable, type Sql } from './database';

/** Another process has already stored this batch, so this transaction must roll back. */
export class CheckpointMoved extends Error {}

/** An event and its position. A log that was rolled back has another event at that position, or none. */
export interface EventMark {
  position: string;
  stream: string;
  revision: number;
  id: string;
}

export function isMarkOf(event: EventMark | undefined, { id, position }: EventMark): boolean {
  return event?.id === id && event.position === position;
}

interface CheckpointRow {
  position: string;
  /** Null if it has not been recorded. Absent in the table of an older release, which has no such column. */
  event?: EventMark | null;
}

/** How far a follower has read the log. It is a one-row table, stored beside what the follower builds. */
export class Checkpoint {
  constructor(readonly table: string) {}

  get statements(): string[] {
    return [
      `create table ${this.table} (position text not null, event json)`,
      `insert into ${this.table} values ('')`,
    ];
  }

  async read(db: Sql): Promise<string> {
    const { rows } = await sql<{ position: string }>`select position from ${sql.raw(this.table)}`.execute(db);
    return rows[0]?.position ?? '';
  }

  /** Returns undefined if the table does not exist yet. */
  async find(db: Sql): Promise<CheckpointRow | undefined> {
    if (!(await hasTable(db, this.table))) return undefined;
    const { rows } = await sql<{
      row: CheckpointRow;
    }>`select to_json(t) as row from ${sql.raw(this.table)} t`.execute(db);
    return rows[0]?.row;
  }

  /** Reads the position and locks it until the transaction ends. */
  async hold(transaction: Sql): Promise<string> {
    const { rows } = await sql<{
      position: string;
    }>`select position from ${sql.raw(this.table)} for update`.execute(transaction);
    return rows[0]?.position ?? '';
  }

  async set(db: Sql, position: string): Promise<void> {
    await sql`update ${sql.raw(this.table)} set position = ${position}`.execute(db);
  }

  async setTo(db: Sql, event: EventMark): Promise<void> {
    await sql`update ${sql.raw(this.table)} set ${naming(event)}`.execute(db);
  }

  /** Records which event is at the checkpoint. Does nothing if the checkpoint has moved on since. */
  async nameEvent(db: Sql, event: EventMark): Promise<void> {
    await sql`update ${sql.raw(this.table)} set ${naming(event)} where position = ${event.position}`.execute(
      db,
    );
  }

  async reset(db: Sql): Promise<void> {
    const row = await this.find(db);
    if (row) await this.set(db, '');
    if (row?.event) await sql`update ${sql.raw(this.table)} set event = null`.execute(db);
  }

  /** Call this first in the transaction that stores the batch: its row lock keeps out a second process. */
  async move(transaction: Sql, from: string, to: EventMark): Promise<void> {
    const { rows } = await sql`
      update ${sql.raw(this.table)} set ${naming(to)} where position = ${from} returning 1`.execute(
      transaction,
    );
    if (rows.length === 0) throw new CheckpointMoved();
  }
}

function naming({ position, stream, revision, id }: EventMark): RawBuilder<unknown> {
  return sql`position = ${position}, event = ${JSON.stringify({ position, stream, revision, id })}::text::json`;
}
