import { setTimeout } from 'node:timers/promises';
import { isMarkOf } from '@chalkpost/database';
import { TooLarge } from '@chalkpost/rules';
import { EventLog, RevisionConflict, type Position, type SealedEvent, type StoredEvent } from '../event-log';
import { AllReader } from './all-reader';
import { Connection, type Caller } from './connection';
import { Continuity, type SeenEvents } from './continuity';
import { isError, isInvalidPosition, LogWentBack } from './faults';
import { Hints } from './hints';
import { readPage } from './read-page';
import { toEventData, toPosition } from './stored-form';

export { EventStoreMisconfigured, LOG_WENT_BACK, LogWentBack, wentBack } from './faults';

type Events = [SealedEvent, ...SealedEvent[]];

const POLL_EVERY = 100;

/** The log in EventStoreDB, or in KurrentDB as its later versions are called. Create one for each process. */
export class EventStoreDbLog extends EventLog {
  private readonly all: AllReader;
  private readonly hints: Hints;
  private continuity?: Continuity;

  /** Validates the URL and loads the client. It does not contact the server until the first call. */
  static async connect(url: string): Promise<EventStoreDbLog> {
    return new EventStoreDbLog(await Connection.open(url));
  }

  private constructor(private readonly connection: Connection) {
    super();
    this.all = new AllReader(connection);
    this.hints = new Hints(connection);
  }

  /** From now on every call fails with `LogWentBack` while the log lacks an event that it once had. */
  checkAgainst(seenEvents: SeenEvents): void {
    const { connection } = this;
    const continuity = new Continuity(connection, seenEvents, async (mark) => {
      const [found] = await this.readEvents(connection.unchecked, mark.stream, mark.revision, 1);
      return isMarkOf(found, mark);
    });
    this.continuity = continuity;
    connection.precondition = () => continuity.ensure();
  }

  async append(events: Events): Promise<Position> {
    const seen = this.continuity?.newestSeen;
    const position = await this.write(events);
    if (seen && position <= seen) await this.continuity?.recheck();
    this.continuity?.saw({ ...(events.at(-1) ?? events[0]), position });
    return position;
  }

  async readStream(
    stream: string,
    fromRevision: number,
    limit: number,
    bytes?: number,
  ): Promise<StoredEvent[]> {
    return this.seen(await this.readEvents(this.connection, stream, fromRevision, limit, bytes));
  }

  async readAll(after: Position, limit: number, bytes?: number): Promise<StoredEvent[]> {
    try {
      return this.seen(await this.all.after(after, limit, bytes));
    } catch (error) {
      if (!isInvalidPosition(error)) throw error;
      // An event once started at that position, so the log may have been rolled back, and other calls must
      // stop too.
      await this.continuity?.recheck();
      throw new LogWentBack();
    }
  }

  /** Returns undefined unless a Chalkpost event has exactly this position. */
  eventAt(position: Position): Promise<StoredEvent | undefined> {
    return this.all.at(position);
  }

  async head(): Promise<Position> {
    const seen = this.continuity?.newestSeen;
    const head = await this.all.head();
    if (seen && head < seen) await this.continuity?.recheck();
    return head;
  }

  onAppend(listener: () => void): Promise<void> {
    return this.hints.add(listener);
  }

  override async close(): Promise<void> {
    const stopped = this.hints.stop();
    this.connection.close();
    await stopped;
  }

  /**
   * A retry is safe: every attempt has the same event ids and the same expected revision, so at most one is
   * written, and the server gives the others the same response. But a conflict would make the caller decide
   * and append again, so after an unknown outcome the stream is read first.
   */
  private async write(events: Events): Promise<Position> {
    const [{ stream, revision }] = events;
    const expectedRevision = revision === 0 ? 'no_stream' : BigInt(revision - 1);
    const data = events.map(toEventData);
    let mayBeWritten = false;
    try {
      const position = await this.connection.call(({ client, options, repeated }) => {
        mayBeWritten = repeated;
        const answer = client
          .appendToStream(stream, data, { ...options, expectedRevision })
          .then(({ position }) => position && toPosition(position));
        return repeated ? this.answeredOrShown(answer, events) : answer;
      });
      if (position) return position;
    } catch (error) {
      if (isError(error, 'maximum-append-size-exceeded'))
        throw new TooLarge('This change is more than the event store takes at once. Make it in parts.');
      if (!isError(error, 'wrong-expected-version')) throw error;
      const position = mayBeWritten ? await this.positionOfLast(events) : undefined;
      if (position === undefined) throw new RevisionConflict(stream);
      return position;
    }
    // The protocol allows a success without a position.
    const position = await this.positionOfLast(events);
    if (position === undefined)
      throw new Error(`EventStoreDB took an append to ${stream} but does not show it`);
    return position;
  }

  /** While the first attempt is written but not yet indexed, the server drops a retry without responding. */
  private async answeredOrShown(
    answer: Promise<Position | undefined>,
    events: Events,
  ): Promise<Position | undefined> {
    const isAnswered = answer.then(
      () => true,
      () => true,
    );
    while (!(await Promise.race([isAnswered, setTimeout(POLL_EVERY, false)]))) {
      const shown = await Promise.race([isAnswered, this.positionOfLast(events).catch(() => undefined)]);
      if (typeof shown === 'string') return shown;
    }
    return answer;
  }

  private async positionOfLast(events: Events): Promise<Position | undefined> {
    const last = events.at(-1) ?? events[0];
    const [found] = await this.readStream(last.stream, last.revision, 1);
    return found?.id === last.id ? found.position : undefined;
  }

  private async readEvents(
    caller: Caller,
    stream: string,
    fromRevision: number,
    limit: number,
    bytes?: number,
  ): Promise<StoredEvent[]> {
    const page = await readPage(
      caller,
      ({ client, options }) =>
        client.readStream(stream, { ...options, fromRevision: BigInt(fromRevision), maxCount: limit }),
      bytes,
    );
    return page.map(({ event }) => {
      // Skipping it would leave the stream at a revision that no append could ever expect.
      if (!event) throw new Error(`Stream ${stream} holds an event that Chalkpost did not write`);
      return event;
    });
  }

  private seen(events: StoredEvent[]): StoredEvent[] {
    const last = events.at(-1);
    if (last) this.continuity?.saw(last);
    return events;
  }
}
