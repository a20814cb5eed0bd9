import type { Readable } from 'node:stream';

/** Where a file lives. Its name is in the event log, encrypted, and never in the store. */
export interface FileKey {
  teacher: string;
  /** The person whose file it is. Absent for a teacher's own file. */
  personId?: string | null;
  id: string;
}

/** A person, or with no `personId` a teacher and all their people. */
export type FileOwner = Omit<FileKey, 'id'>;

/** Both ends are inclusive, as in HTTP. */
export interface ByteRange {
  start: number;
  end: number;
}

/**
 * A marker is a small record of ids that is kept in the file store, so that it survives the loss of the
 * database.
 */
export interface MarkerKey {
  kind: 'opt-outs' | 'bookmarks' | 'stores';
  name: string;
}

/**
 * The port. A file is written once, before any event refers to it. An unavailable store throws
 * `StoreUnavailable`.
 */
export abstract class FileStore {
  /** `storeFile` checks this after writing, so that an upload that races with an erasure leaves no file. */
  isErased: (owner: FileOwner) => Promise<boolean> = () => Promise.resolve(false);

  /** Resolves once the whole file is durable. If `content` fails, nothing is kept, and its error is thrown. */
  abstract put(key: FileKey, content: Readable): Promise<void>;

  /** Undefined if there is no such file. */
  abstract open(key: FileKey, range?: ByteRange): Promise<Readable | undefined>;

  abstract delete(key: FileKey): Promise<void>;

  /** Includes files that no event refers to. */
  abstract deleteAll(owner: FileOwner): Promise<void>;

  /** Every complete file, in no order. A file that is added or removed meanwhile may or may not be listed. */
  abstract list(): AsyncIterable<FileKey>;

  /** Like `list`, for one owner. */
  abstract sizesOf(owner: FileOwner): AsyncIterable<FileKey & { size: number }>;

  /** Replaces the marker whole, and resolves once that is durable. */
  abstract putMarker(key: MarkerKey, text: string): Promise<void>;

  abstract readMarker(key: MarkerKey): Promise<string | undefined>;

  abstract listMarkers(kind: MarkerKey['kind']): AsyncIterable<MarkerKey>;

  close(): void {}
}
