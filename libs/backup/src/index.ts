export * from './check-backup';
export { BackupFile } from './format/backup-file';
export { isBackup } from './format/header';
export type { Totals } from './format/records';
export * from './primary-tables';
export * from './restoring/restore-backup';
export * from './taking/take-backup';
