import { TooLarge } from '@chalkpost/domain';
import { EventLog, RevisionConflict, type Position, type SealedEvent, type StoredEvent } from '../event-log';
import { AllReader } from './all-reader';
import { Connection } from './connection';
import { isError } from './faults';
import { Hints } from './hints';
import { readPage } from './read-page';
import { toEventData, toPosition } from './stored-form';

export { EventStoreMisconfigured } from './faults';

/** The log in EventStoreDB, or in KurrentDB as its later versions are called. Make one for a process. */
export class EventStoreDbLog extends EventLog {
  private readonly all: AllReader;
  private readonly hints: Hints;

  /** Checks the URL and loads the client. The server is first asked by the first call. */
  static async connect(url: string): Promise<EventStoreDbLog> {
    return new EventStoreDbLog(await Connection.open(url));
  }

  private constructor(private readonly connection: Connection) {
    super();
    this.all = new AllReader(connection);
    this.hints = new Hints(connection);
  }

  /**
   * Why a retry is safe: every attempt has the same event ids and the same exact revision, so at most
   * one can be written, and the server answers the others as it did that one. Still, a conflict makes
   * the caller decide and append anew, so after an unknown outcome the stream itself is asked first.
   */
  async append(events: [SealedEvent, ...SealedEvent[]]): Promise<Position> {
    const [{ stream, revision }] = events;
    const expectedRevision = revision === 0 ? 'no_stream' : BigInt(revision - 1);
    const data = events.map(toEventData);
    let mayBeWritten = false;
    try {
      const { position } = await this.connection.call(({ client, options, repeated }) => {
        mayBeWritten = repeated;
        return client.appendToStream(stream, data, { ...options, expectedRevision });
      });
      if (position) return toPosition(position);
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

  async readStream(
    stream: string,
    fromRevision: number,
    limit: number,
    bytes?: number,
  ): Promise<StoredEvent[]> {
    const page = await readPage(
      this.connection,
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

  readAll(after: Position, limit: number, bytes?: number): Promise<StoredEvent[]> {
    return this.all.after(after, limit, bytes);
  }

  head(): Promise<Position> {
    return this.all.head();
  }

  onAppend(listener: () => void): Promise<void> {
    return this.hints.add(listener);
  }

  override async close(): Promise<void> {
    const stopped = this.hints.stop();
    this.connection.close();
    await stopped;
  }

  private async positionOfLast(events: [SealedEvent, ...SealedEvent[]]): Promise<Position | undefined> {
    const last = events.at(-1) ?? events[0];
    const [found] = await this.readStream(last.stream, last.revision, 1);
    return found?.id === last.id ? found.position : undefined;
  }
}
