import type { FileKey } from '@chalkpost/files';

export interface Manifest {
  kind: 'manifest';
  id: string;
  installationId: string;
  /** When the log's head was fixed. */
  takenAt: string;
  /** By owner, the migrations that had shaped the tables. */
  migrations: Record<string, string[]>;
  /** For each type of event, a version that none in the log exceeds. */
  eventVersions: Record<string, number>;
  /** Puts daily backups in the order of their making, which a wrong clock cannot upset. */
  sequence?: number;
}

export interface Totals {
  events: number;
  rows: number;
  files: number;
}

/** In the order in which they come. `docs/operators/backups.md` describes the content of each. */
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

/** A record is closed once it has this much, which bounds the memory of whoever writes or reads it. */
export const RECORD_BYTES = 2 ** 20;

export function noTotals(): Totals {
  return { events: 0, rows: 0, files: 0 };
}
