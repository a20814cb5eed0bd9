import { statfs } from 'node:fs/promises';
import type { Settings } from '@chalkpost/config';

/** One file of Postgres's write-ahead log. With less, the embedded database may have to stop at any moment. */
const LEAST_ROOM = 16 * 2 ** 20;

export const DISK_FULL = 'The disk that holds DATA_DIR is full';

/** False where the folder is not used or not yet made, or its file system does not tell. */
export async function isDataDiskFull({ dataDir, databaseUrl, s3, smtpUrl }: Settings): Promise<boolean> {
  if (databaseUrl && s3 && smtpUrl) return false;
  const disk = await statfs(dataDir).catch(() => undefined);
  if (!disk) return false;
  return (disk.blocks > 0 && disk.bavail * disk.bsize < LEAST_ROOM) || (disk.files > 0 && disk.ffree === 0);
}
