import {
  Codec,
  EventCatalog,
  PAGE_BYTES,
  type Body,
  type EventLog,
  type KeyRing,
  type Logged,
  type Position,
  type StoredEvent,
} from '@chalkpost/event-store';
import { pathOf, type FileKey, type StoredFile } from '@chalkpost/files';
import type { Fact } from '@chalkpost/rules';

/** A file as the log describes it. */
export interface NamedFile extends FileKey, Pick<StoredFile, 'size' | 'digest'> {}

const PAGE = 500;

/** The files that the store must hold, collected from the events as they are read. */
export class NamedFiles {
  private readonly byId = new Map<string, NamedFile>();
  private readonly codec: Codec;

  constructor(
    private readonly keys: KeyRing,
    private readonly catalog: EventCatalog,
  ) {
    this.codec = new Codec(keys, catalog);
  }

  async gather(events: StoredEvent[]): Promise<void> {
    const opened = await this.codec.open(
      events.filter(({ type }) => this.catalog.find(type)?.addsFiles !== undefined),
    );
    for (const file of opened.flatMap((event) => this.addedBy(event)))
      if (!this.byId.has(file.id)) this.byId.set(file.id, file);
    for (const id of this.removedBy(events)) this.byId.delete(id);
  }

  find(key: FileKey): NamedFile | undefined {
    const file = this.byId.get(key.id);
    return file && pathOf(file) === pathOf(key) ? file : undefined;
  }

  all(): NamedFile[] {
    return [...this.byId.values()];
  }

  /**
   * Filters out the files that were legitimately deleted. An erasure or a removal is recorded before its file
   * is deleted, so call this after checking the store, with the head up to which events were collected.
   */
  async stillOwed<File extends FileKey>(files: File[], log: EventLog, after: Position): Promise<File[]> {
    if (files.length === 0) return [];
    const removed = new Set<string>();
    for (const head = await log.head(); after < head;) {
      const events = await log.readAll(after, PAGE, PAGE_BYTES);
      for (const id of this.removedBy(events)) removed.add(id);
      after = events.at(-1)?.position ?? head;
    }
    const ownersOf = ({ teacher, personId }: FileKey): string[] =>
      personId ? [teacher, personId] : [teacher];
    const erased = await this.keys.erasedAmong(files.flatMap(ownersOf));
    return files.filter((file) => !removed.has(file.id) && !ownersOf(file).some((id) => erased.has(id)));
  }

  private addedBy(event: Logged<Fact>): NamedFile[] {
    const files = this.catalog.find(event.type)?.addsFiles?.(event) ?? [];
    return files.map((file) => ({ teacher: event.teacher, ...file }));
  }

  private removedBy(events: StoredEvent[]): string[] {
    return events.flatMap(
      ({ type, body }) => this.catalog.find(type)?.removesFiles?.((JSON.parse(body) as Body).data) ?? [],
    );
  }
}
