import type { Readable } from 'node:stream';

/** Where a file lives. Its name is in the event log, encrypted, and never in the store. */
export interface FileKey {
  teacher: string;
  /** Whose work it is. A teacher's attachment has none. */
  personId?: string | null;
  id: string;
}

/** A person, or with no `personId` a teacher and all their people. */
export type FileOwner = Omit<FileKey, 'id'>;

/** Both ends count, as in HTTP. */
export interface ByteRange {
  start: number;
  end: number;
}

/** A few ids that Chalkpost keeps beside the files, so that they outlive the database. */
export interface MarkerKey {
  kind: 'opt-outs' | 'bookmarks' | 'stores';
  name: string;
}

/** The port. A file is written once, before any event names it. A store that is away throws `StoreUnavailable`. */
export abstract class FileStore {
  /** `storeFile` asks this after writing, so that an upload that an erasure overtook leaves nothing. */
  isErased: (owner: FileOwner) => Promise<boolean> = () => Promise.resolve(false);

  /** Resolves once the whole file is durable. If `content` fails, nothing is kept, and its error is thrown. */
  abstract put(key: FileKey, content: Readable): Promise<void>;

  /** Undefined if there is no such file. */
  abstract open(key: FileKey, range?: ByteRange): Promise<Readable | undefined>;

  abstract delete(key: FileKey): Promise<void>;

  /** Also the files that no event names. */
  abstract deleteAll(owner: FileOwner): Promise<void>;

  /** Every whole file, in no order. One that comes or goes meanwhile may or may not be named. */
  abstract list(): AsyncIterable<FileKey>;

  /** Like `list`, for one owner. */
  abstract sizesOf(owner: FileOwner): AsyncIterable<FileKey & { size: number }>;

  /** Replaces the marker whole, and resolves once that is durable. */
  abstract putMarker(key: MarkerKey, text: string): Promise<void>;

  abstract readMarker(key: MarkerKey): Promise<string | undefined>;

  abstract listMarkers(kind: MarkerKey['kind']): AsyncIterable<MarkerKey>;

  close(): void {}
}
