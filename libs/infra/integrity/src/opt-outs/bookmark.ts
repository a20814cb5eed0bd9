import { installationStream, START, streamName, type EventLog, type Position } from '@chalkpost/event-store';
import type { FileStore, MarkerKey } from '@chalkpost/files';
import { NIL } from 'uuid';
import { findEvent, type EventName } from './opt-out-markers';

/**
 * The last event up to which the opt-out markers are complete. It is stored with them, so that an empty store
 * is filled from the start of the log, and so that any rollback of the log is detected.
 */
export class Bookmark {
  constructor(
    private readonly files: FileStore,
    private readonly log: EventLog,
  ) {}

  /** Undefined if the log lacks that event. */
  async read(): Promise<Position | undefined> {
    const text = await this.files.readMarker(await this.key());
    if (!text) return START;
    try {
      return (await findEvent(this.log, JSON.parse(text) as EventName))?.position;
    } catch (error) {
      if (error instanceof SyntaxError) return START;
      throw error;
    }
  }

  async save({ id, stream, revision }: EventName): Promise<void> {
    await this.files.putMarker(await this.key(), JSON.stringify({ id, stream, revision }));
  }

  async clear(): Promise<void> {
    const key = await this.key();
    if (await this.files.readMarker(key)) await this.files.putMarker(key, '');
  }

  /** Named after the log's first event, since another installation may have left its own bookmark in the store. */
  private async key(): Promise<MarkerKey> {
    const [first] = await this.log.readStream(streamName(installationStream, NIL), 0, 1);
    return { kind: 'bookmarks', name: first?.id ?? NIL };
  }
}
