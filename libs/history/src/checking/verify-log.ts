import { isOutage } from '@chalkpost/database';
import { START, type Body, type EventLog, type Position, type StoredEvent } from '@chalkpost/event-store';
import { liveTables, placesBetween } from '@chalkpost/read-models';
import { LRUCache } from 'lru-cache';
import type { Sources } from '../reading/events';
import { chainFault, type Link } from './chain';
import { HistoryFault } from './fault';

const BATCH = 500;
/** Memory stays flat: the end of a stream that has been forgotten is read again. */
const MOST_TIPS = 50_000;

/** Checks the whole log up to its present head, and answers with how many events that is. */
export async function verifyLog(
  sources: Sources,
  report: (events: number) => void | Promise<void>,
): Promise<number> {
  const { log, db } = sources;
  const hasWitness = await liveTables.areCurrent(db);
  // Read first, it cannot be beyond the head unless the log has lost its end.
  const witnessed = hasWitness ? await liveTables.checkpoint.read(db) : START;
  const head = await log.head();
  const tips = new LRUCache<string, Link>({ max: MOST_TIPS });
  let [after, count] = [START, 0];
  while (after < head) {
    const events = await log.readAll(after, BATCH);
    const last = events.at(-1);
    if (!last) break;
    for (const event of events) await checkLink(log, tips, event);
    await checkText(sources, events);
    if (hasWitness) await checkNoneMissing(sources, events, after, last.position);
    [after, count] = [last.position, count + events.length];
    await report(count);
  }
  if (witnessed > after) await checkNoneMissing(sources, [], after, witnessed);
  return count;
}

async function checkLink(log: EventLog, tips: LRUCache<string, Link>, event: StoredEvent): Promise<void> {
  const { stream, revision, hash } = event;
  const before = tips.get(stream) ?? (await readLinkBefore(log, event));
  const broken = chainFault(before, event);
  if (broken) throw new HistoryFault(`In the log, ${broken}.`);
  const body = JSON.parse(event.body) as Body;
  const differing = (['id', 'stream', 'revision', 'type'] as const).find(
    (field) => body[field] !== event[field],
  );
  if (differing)
    throw new HistoryFault(
      `Revision ${revision} of ${stream} is filed under another ${differing} than its own.`,
    );
  tips.set(stream, { revision, hash });
}

async function readLinkBefore(
  log: EventLog,
  { stream, revision, position }: StoredEvent,
): Promise<Link | undefined> {
  const [before] = revision > 0 ? await log.readStream(stream, revision - 1, 1) : [];
  return before && before.position < position ? before : undefined;
}

async function checkText({ codec }: Sources, events: StoredEvent[]): Promise<void> {
  if (await codec.open(events).catch(() => undefined)) return;
  for (const event of events) {
    await codec.open([event]).catch((error: Error) => {
      if (isOutage(error)) throw error;
      throw new HistoryFault(`Revision ${event.revision} of ${event.stream} does not open: ${error.message}`);
    });
  }
}

/** No hash misses a stream's last events, or a whole stream. The read tables do, until they are rebuilt. */
async function checkNoneMissing(
  { db }: Sources,
  events: StoredEvent[],
  after: Position,
  upTo: Position,
): Promise<void> {
  const ids = new Set(events.map(({ id }) => id));
  const missing = (await placesBetween(db, after, upTo)).find(({ id }) => !ids.has(id));
  if (missing) {
    throw new HistoryFault(
      `Revision ${missing.revision} of ${missing.stream} was in the log, and is there no more.`,
    );
  }
}
