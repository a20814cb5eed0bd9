import type { Database, Sql } from '@chalkpost/database';
import { takeBatch, type Codec, type EventLog, type Prepare } from '@chalkpost/event-store';
import { CannotStart } from '@chalkpost/runtime';
import { sql } from 'kysely';
import { announceAll } from './announcements';
import { ReadTables } from './read-tables';

export interface RebuildProgress {
  events: number;
  /** When the last projected event occurred. */
  reached: string;
}

const FRESH_SCHEMA = 'reads_next';
const RETIRED_SCHEMA = 'reads_retired';

/** Not a real position. It sorts before all others, so a reader that sees it assumes that nothing is projected. */
const NO_POSITION = '-';

const LOCK = 'chalkpost rebuild';

class StillBehind extends Error {}

/** Builds fresh read tables beside the live ones, catches up and switches. Returns how many events it projected. */
export async function rebuildReadTables(
  {
    database,
    log,
    codec,
    readTables: live,
  }: { database: Database; log: EventLog; codec: Codec; readTables: ReadTables },
  report: (progress: RebuildProgress) => void | Promise<void>,
): Promise<number> {
  const lock = await database.tryLock(LOCK);
  if (!lock) throw new CannotStart('Another rebuild is under way.');
  const db = database.sql;
  const [fresh, retired] = [live.inSchema(FRESH_SCHEMA), live.inSchema(RETIRED_SCHEMA)];
  const progress = { events: 0, reached: '' };

  const prepare: Prepare = async (stored) => {
    const events = await codec.openAfresh(stored);
    return async (transaction) => {
      // Another rebuild may have begun since, in the same tables.
      if (!lock.isHeld()) throw new Error('The rebuild lost its lock on the database. Run it again.');
      await fresh.apply(transaction, events);
      progress.events += stored.length;
      progress.reached = events.at(-1)?.occurredAt ?? progress.reached;
    };
  };
  const catchUp = async (): Promise<void> => {
    while ((await takeBatch({ log, db, checkpoint: fresh.checkpoint, prepare })).more) await report(progress);
  };

  try {
    await retired.drop(db);
    await fresh.drop(db);
    await fresh.prepare(db);
    await catchUp();
    await fresh.analyze(db);
    do await catchUp();
    while (!(await trySwitch(db, log, prepare, { live, fresh })));
    await retired.drop(db);
    return progress.events;
  } finally {
    await lock.release();
  }
}

/** An interrupted rebuild leaves tables that no longer follow the log, so erasures would never reach them. */
export async function dropAbandonedTables(database: Database, live: ReadTables): Promise<void> {
  const db = database.sql;
  const { rows } =
    await sql`select from pg_namespace where nspname in (${FRESH_SCHEMA}, ${RETIRED_SCHEMA})`.execute(db);
  const lock = rows.length > 0 && (await database.tryLock(LOCK));
  if (!lock) return;
  try {
    for (const schema of [RETIRED_SCHEMA, FRESH_SCHEMA]) await live.inSchema(schema).drop(db);
  } finally {
    await lock.release();
  }
}

/**
 * The switch must not take back anything that a query has already shown. So it locks the live checkpoint,
 * which stops the projector, and proceeds only if the fresh tables have come as far. The last events are read
 * before the lock and written under it, which leaves the projector no time to get ahead.
 */
async function trySwitch(
  db: Sql,
  log: EventLog,
  prepare: Prepare,
  { live, fresh }: Record<'live' | 'fresh', ReadTables>,
): Promise<boolean> {
  const from = await fresh.checkpoint.read(db);
  const last = await log.readAll(from, 500);
  const newest = last.at(-1);
  const to = newest?.position ?? from;
  const store = await prepare(last);
  try {
    await db.transaction().execute(async (transaction) => {
      if ((await live.checkpoint.hold(transaction)) > to) throw new StillBehind();
      if (!(await live.areCurrent(transaction)))
        throw new Error('Another release has replaced the read tables.');
      if (newest) await fresh.checkpoint.move(transaction, from, newest);
      await store?.(transaction);
      // A projector that is waiting for this lock must find its checkpoint moved, and start its batch again.
      await live.checkpoint.set(transaction, NO_POSITION);
      await sql`alter schema ${sql.id(live.schema)} rename to ${sql.id(RETIRED_SCHEMA)}`.execute(transaction);
      await sql`alter schema ${sql.id(fresh.schema)} rename to ${sql.id(live.schema)}`.execute(transaction);
      await announceAll(transaction);
    });
    return true;
  } catch (error) {
    if (error instanceof StillBehind) return false;
    throw error;
  }
}
