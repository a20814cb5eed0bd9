import { Checkpoint, isMarkOf, type EventMark, type Migration, type Sql } from '@chalkpost/database';
import { handledUpTo, relayedUpTo } from '@chalkpost/event-bus';
import { EventStoreDbLog, type EventLog } from '@chalkpost/event-store';
import { liveCheckpoint } from '@chalkpost/projections';

/**
 * Set only when the log has lost an event that a process had seen, but that no follower's checkpoint had
 * reached.
 */
const seenUpTo = new Checkpoint('seen_checkpoint');

export const seenTable: Migration = {
  name: 'seen-checkpoint',
  statements: [
    `create table seen_checkpoint (position text not null, event json)`,
    `insert into seen_checkpoint values ('')`,
  ],
};

const checkpoints = [liveCheckpoint, handledUpTo, relayedUpTo, seenUpTo];

/**
 * Whether the log lacks an event that the database has seen. It writes nothing, and works on any release's
 * tables.
 */
export async function hasLogGoneBack(db: Sql, log: EventLog): Promise<boolean> {
  const rows = await Promise.all(checkpoints.map((checkpoint) => checkpoint.find(db)));
  // The head is read after the checkpoints, so it can be behind one only if the log has lost events.
  const head = await log.head();
  for (const row of rows) {
    if (!row?.position) continue;
    const { position, event } = row;
    if (position > head) return true;
    if (event && !isMarkOf((await log.readStream(event.stream, event.revision, 1))[0], event)) return true;
    if (event?.position !== position && log instanceof EventStoreDbLog && !(await log.eventAt(position)))
      return true;
  }
  return false;
}

/** A log in the database is rolled back only together with the checkpoints, so it needs no check. */
export async function watchLog(db: Sql, log: EventLog): Promise<void> {
  if (!(log instanceof EventStoreDbLog)) return;
  for (const checkpoint of checkpoints) {
    const row = await checkpoint.find(db);
    // An earlier release kept only the position.
    const event = row?.position && row.event === null && (await log.eventAt(row.position));
    if (event) await checkpoint.nameEvent(db, event);
  }
  log.checkAgainst({ marks: () => findMarks(db), noteLoss: (mark) => seenUpTo.setTo(db, mark) });
}

/** Every follower then reads the log again from the start. */
export async function resetCheckpoints(transaction: Sql): Promise<void> {
  for (const checkpoint of checkpoints) await checkpoint.reset(transaction);
}

async function findMarks(db: Sql): Promise<EventMark[]> {
  const rows = await Promise.all(checkpoints.map((checkpoint) => checkpoint.find(db)));
  return rows.flatMap((row) => row?.event ?? []);
}
