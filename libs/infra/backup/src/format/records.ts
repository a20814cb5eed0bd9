import type { FileKey } from '@chalkpost/files';

export interface Manifest {
  kind: 'manifest';
  id: string;
  installationId: string;
  /** When the backup read the log's head. */
  takenAt: string;
  /** The migrations that had been applied, by owner. */
  migrations: Record<string, string[]>;
  /** For each type of event, the highest version that the log may hold. */
  eventVersions: Record<string, number>;
  /** Orders daily backups by creation, even if the clock was wrong. */
  sequence?: number;
}

export interface Totals {
  events: number;
  rows: number;
  files: number;
}

/** The kinds of record, in file order. `docs/operators/backups.md` describes the content of each. */
export type Label =
  | Manifest
  | { kind: 'rows'; table: string }
  | { kind: 'events' }
  | { kind: 'file'; key: FileKey; last: boolean; part?: number; changed?: true }
  | { kind: 'pooled' }
  | ({ kind: 'end'; faults?: string[] } & Totals);

/** A file whose content is in the pool beside the backup. */
export interface PooledFile {
  key: FileKey;
  digest: string;
}

/** What a check or a restore reads. */
export interface Backup {
  manifest: Manifest;
  records(): AsyncIterable<BackupRecord>;
}

export interface BackupRecord {
  label: Label;
  content: Buffer;
}

/** A record is closed at this size, which bounds the memory needed to write or read it. */
export const RECORD_BYTES = 2 ** 20;

export function noTotals(): Totals {
  return { events: 0, rows: 0, files: 0 };
}
