import { BackupDamage } from '@chalkpost/backup';

const HOW_TO_SALVAGE =
  'Use a sound backup if you have one. Otherwise "chalkpost restore --salvage FILE" restores what is sound in this one.';

export const HOW_TO_FIX_LOG =
  'Restore a sound backup. Or keep what is sound: take a backup under a new name, and restore it with --salvage.';

export const HOW_TO_FIX_FILES =
  'Check DATA_DIR and S3_URL. If they are right, "chalkpost recover-files BACKUP" puts files back from a backup.';

export function adviseOnDamage(error: unknown): never {
  throw error instanceof BackupDamage ? new Error(`${error.message}\n${HOW_TO_SALVAGE}`) : error;
}
