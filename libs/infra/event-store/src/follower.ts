import { CheckpointMoved, type Checkpoint, type Sql } from '@chalkpost/database';
import { Loop, waitUntil, type Clock } from '@chalkpost/runtime';
import type { Envelope } from './envelope/envelope';
import { EventCatalog } from './envelope/event-catalog';
import { isFullPage, PAGE_BYTES, type EventLog, type Position, type StoredEvent } from './event-log';

/** Processes a batch outside any transaction, and returns the step that stores the result, if any. */
export type Prepare = (events: StoredEvent[]) => Promise<Store | undefined>;
export type Store = (transaction: Sql) => Promise<void>;

export interface Following {
  name: string;
  log: EventLog;
  db: Sql;
  clock: Clock;
  checkpoint: Checkpoint;
  prepare: Prepare;
  /** Where several processes run, only the leader does the work. */
  onlyWhile?: () => boolean;
  canWait?: (batch: Batch) => boolean;
}

interface Batch {
  events: StoredEvent[];
  /** Whether it stored more than the checkpoint. */
  stored?: boolean;
  more: boolean;
}

const BATCH = 500;
/**
 * After this many events that can wait, a follower pauses between batches. That makes the batches larger and
 * leaves the CPU to the writers. Any other event waits for one pause at most, and ends the pausing.
 */
const FLOOD = 100;
const PAUSE = 100;

/** For `canWait`: whether no request waits for any event of a batch. */
export function isAllBulk(catalog: EventCatalog): (batch: Batch) => boolean {
  return ({ events }) => events.every(({ type }) => catalog.find(type)?.isBulk);
}

/**
 * Follows the whole log in batches. A batch's rows and the checkpoint commit together, so each event takes
 * effect exactly once, even across a crash. An event that cannot be handled is retried for ever, and never
 * skipped.
 */
export async function follow(following: Following): Promise<Loop> {
  const { name, clock, onlyWhile = () => true, canWait } = following;
  let reached: Position | undefined;
  let flood = { events: 0, until: 0 };
  const loop = new Loop(name, clock, async () => {
    // The position is cached only from one batch to the next. After a failure or an empty poll, the
    // checkpoint is read again.
    const from = reached;
    reached = undefined;
    if (!onlyWhile()) return Infinity;
    const soFar = clock.now() <= flood.until ? flood.events : 0;
    const batch = await takeBatch(following, from);
    reached = batch.events.at(-1)?.position;
    const events = reached && canWait?.(batch) ? soFar + batch.events.length : 0;
    if (events >= FLOOD && !batch.more) await waitUntil(clock, clock.now() + PAUSE);
    flood = { events, until: clock.now() + PAUSE };
    return batch.more ? 0 : Infinity;
  });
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

/** `known` saves reading the checkpoint. If it is stale, nothing is stored. */
export async function takeBatch(
  { log, db, checkpoint, prepare }: Omit<Following, 'name' | 'clock'>,
  known?: Position,
): Promise<Batch> {
  const from = known ?? (await checkpoint.read(db));
  const events = await log.readAll(from, BATCH, PAGE_BYTES);
  const last = events.at(-1);
  if (!last) return { events, more: false };
  const store = await prepare(events);
  const commit = async (transaction: Sql): Promise<void> => {
    await checkpoint.move(transaction, from, last);
    await store?.(transaction);
  };
  try {
    await (store ? db.transaction().execute(commit) : commit(db));
  } catch (error) {
    if (error instanceof CheckpointMoved) return { events: [], more: true };
    throw error;
  }
  return { events, stored: store !== undefined, more: isFullPage(events, BATCH, PAGE_BYTES) };
}
