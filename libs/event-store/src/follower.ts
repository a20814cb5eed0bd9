import { CheckpointMoved, type Checkpoint, type Sql } from '@chalkpost/database';
import { Loop, type Clock } from '@chalkpost/runtime';
import type { Envelope } from './envelope/envelope';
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
  /** Where several copies run, only the one that leads does the work. */
  onlyWhile?: () => boolean;
}

const BATCH = 500;

/**
 * Follows the whole log in batches. A batch's rows and the checkpoint commit together, so after a
 * crash each event has had its effect exactly once. An event that cannot be handled is tried for
 * ever, and never skipped.
 */
export async function follow(following: Following): Promise<Loop> {
  const { name, clock, onlyWhile = () => true } = following;
  const loop = new Loop(name, clock, async () =>
    onlyWhile() && (await takeBatch(following)) ? 0 : Infinity,
  );
  await following.log.onAppend(() => loop.wake());
  loop.start();
  return loop;
}

/** For how many seconds the oldest event beyond a checkpoint has waited. */
export async function lagOf(
  checkpoint: Checkpoint,
  { log, db, clock }: Pick<Following, 'log' | 'db' | 'clock'>,
): Promise<number> {
  const [next] = await log.readAll(await checkpoint.read(db), 1);
  return next
    ? Math.max(0, clock.now() - Date.parse((JSON.parse(next.body) as Envelope).occurredAt)) / 1000
    : 0;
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
