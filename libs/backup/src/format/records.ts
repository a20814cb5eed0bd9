import type { FileKey } from '@chalkpost/files';

export interface Manifest {
  kind: 'manifest';
  id: string;
  installationId: string;
  /** When the log's head was fixed. */
  takenAt: string;
  /** By owner, the migrations that had shaped the tables. */
  migrations: Record<string, string[]>;
  /** The newest version of each type of event that the release could write. */
  eventVersions: Record<string, number>;
}

export interface Totals {
  events: number;
  rows: number;
  files: number;
}

/** In the order in which they come. `docs/backups.md` describes the content of each. */
export type Label =
  | Manifest
  | { kind: 'rows'; table: string }
  | { kind: 'events' }
  | { kind: 'file'; key: FileKey; last: boolean }
  | ({ kind: 'end' } & Totals);

export interface BackupRecord {
  label: Label;
  content: Buffer;
}

/** A record is closed once it has this much, which bounds the memory of whoever writes or reads it. */
export const RECORD_BYTES = 2 ** 20;

export function noTotals(): Totals {
  return { events: 0, rows: 0, files: 0 };
}
