import { CheckpointMoved, type Checkpoint, type Sql } from '@chalkpost/database';
import { Loop, type Clock } from '@chalkpost/runtime';
import type { EventLog, StoredEvent } from './event-log';

/** Works out what a batch means, outside any transaction, and answers with the step that stores it. */
export type Prepare = (events: StoredEvent[]) => Promise<(transaction: Sql) => Promise<void>>;

export interface Following {
  name: string;
  log: EventLog;
  db: Sql;
  clock: Clock;
  checkpoint: Checkpoint;
  prepare: Prepare;
}

const BATCH = 500;

/**
 * Follows the whole log in batches. A batch's rows and the checkpoint commit together, so after a
 * crash each event has had its effect exactly once. An event that cannot be handled is tried for
 * ever, and never skipped.
 */
export async function follow(following: Following): Promise<Loop> {
  const loop = new Loop(following.name, following.clock, async () =>
    (await takeBatch(following)) ? 0 : Infinity,
  );
  await following.log.onAppend(() => loop.wake());
  loop.start();
  return loop;
}

/** Answers whether there may be more to take. */
export async function takeBatch({
  log,
  db,
  checkpoint,
  prepare,
}: Omit<Following, 'name' | 'clock'>): Promise<boolean> {
  const from = await checkpoint.read(db);
  const events = await log.readAll(from, BATCH);
  const last = events.at(-1);
  if (!last) return false;
  const store = await prepare(events);
  try {
    await db.transaction().execute(async (transaction) => {
      await checkpoint.move(transaction, from, last.position);
      await store(transaction);
    });
  } catch (error) {
    if (error instanceof CheckpointMoved) return true;
    throw error;
  }
  return events.length === BATCH;
}
