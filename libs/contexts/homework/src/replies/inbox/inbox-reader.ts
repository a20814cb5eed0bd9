import { randomUUID } from 'node:crypto';
import { isOutage } from '@chalkpost/database';
import { InboxFault, readHeading, type Arrival, type Inbox } from '@chalkpost/incoming-mail';
import { LONGEST_BACKOFF, backoffAfterCrashes } from '@chalkpost/jobs';
import { Clock, isWaiting, log, withCorrelation } from '@chalkpost/runtime';
import { Injectable } from '@nestjs/common';
import { Bounces } from './bounces';
import { InboxCursor, type CursorState } from './cursor';
import type { Incoming, InboxResult } from './incoming';
import { Replies } from './replies';

const AT_A_TIME = 200;
const FIRST_RETRY = 250;
const LONGEST_RETRY = 30 * 60_000;
/** About three days' worth. Attempts are counted and not days, since a laptop can sleep through those. */
const MOST_TRIES = 150;

/**
 * Processes new messages in the inbox. A message that cannot be processed is retried later, and blocks no
 * other.
 */
@Injectable()
export class InboxReader {
  constructor(
    private readonly cursor: InboxCursor,
    private readonly replies: Replies,
    private readonly bounces: Bounces,
    private readonly clock: Clock,
  ) {}

  /** Returns when a waiting message is to be tried again. */
  async readNew(inbox: Inbox, stopping: AbortSignal): Promise<number> {
    const startedAt = this.clock.now();
    const state = await this.cursor.stateFor(await inbox.open());
    const again = state.waiting.filter(({ at }) => !isWaiting(this.clock, at, LONGEST_BACKOFF));
    const known = new Set(state.waiting.map(({ uid }) => uid));
    const fresh = (await inbox.uidsAfter(state.lastUid)).filter((uid) => !known.has(uid));
    const uids = [...again.map(({ uid }) => uid), ...fresh];
    while (uids.length > 0) {
      await this.readBatch(inbox, state, uids.splice(0, AT_A_TIME), stopping);
      await this.cursor.save(state);
    }
    await this.cursor.save({ ...state, readAt: startedAt });
    return state.waiting.reduce((soonest, { at }) => Math.min(soonest, at), Infinity);
  }

  private async readBatch(
    inbox: Inbox,
    state: CursorState,
    uids: number[],
    stopping: AbortSignal,
  ): Promise<void> {
    const before = { ...state };
    const tried = new Map(state.waiting.map(({ uid, tries }) => [uid, tries]));
    state.waiting = state.waiting.filter(({ uid }) => !uids.includes(uid));
    for (const arrival of await inbox.arrivals(uids)) {
      stopping.throwIfAborted();
      const uid = typeof arrival === 'number' ? arrival : arrival.uid;
      const tries = tried.get(uid) ?? 0;
      const correlationId = randomUUID();
      const outcome =
        typeof arrival === 'number'
          ? 'later'
          : await withCorrelation(correlationId, () =>
              this.take(inbox, arrival, tries, correlationId, before),
            );
      if (outcome === 'done') continue;
      const at = this.clock.now() + Math.min(FIRST_RETRY * 2 ** tries, LONGEST_RETRY);
      if (tries < MOST_TRIES) state.waiting.push({ uid, tries: tries + 1, at });
      else log.error({ uid }, 'A message has been given up on, and is left in the inbox');
    }
    state.lastUid = Math.max(state.lastUid, ...uids);
  }

  private async take(
    inbox: Inbox,
    arrival: Arrival,
    tries: number,
    correlationId: string,
    before: CursorState,
  ): Promise<InboxResult> {
    const { uid, size, arrivedAt = Infinity, headers } = arrival;
    try {
      const heading = await readHeading(headers);
      const incoming: Incoming = {
        heading,
        size,
        tries,
        correlationId,
        receivedAt: Math.min(arrivedAt, this.clock.now()),
        download: async (mostBytes) => {
          await this.presumeCrash(before, uid, tries);
          return inbox.source(uid, mostBytes);
        },
      };
      const asBounce = await this.bounces.take(incoming);
      return asBounce ?? (heading.nature === 'human' ? await this.replies.take(incoming) : 'done');
    } catch (err) {
      if (err instanceof InboxFault || isOutage(err)) {
        // The process has survived, so the message is not to blame.
        await this.cursor.save(before);
        throw err;
      }
      log.error({ err, uid }, 'A message in the inbox failed and will be tried again');
      return 'later';
    }
  }

  /**
   * Counts a crash before the message is opened. The next save undoes that, so it stays only if the process
   * dies.
   */
  private presumeCrash(state: CursorState, uid: number, tries: number): Promise<void> {
    const crashes = (state.waiting.find((each) => each.uid === uid)?.crashes ?? 0) + 1;
    const others = state.waiting.filter((each) => each.uid !== uid);
    const at = this.clock.now() + backoffAfterCrashes(crashes);
    return this.cursor.save({ ...state, waiting: [...others, { uid, tries, at, crashes }] });
  }
}
