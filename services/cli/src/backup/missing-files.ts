import { join } from 'node:path';
import type { Source } from '@chalkpost/backup';
import type { Settings } from '@chalkpost/config';
import { isAnyFileKnown, liveTables } from '@chalkpost/read-models';

/**
 * A scheduled job may have the right database and the wrong place for files, which merely looks empty.
 * Undefined if all is well, or if the read tables are another release's and cannot be asked.
 */
export async function describeMissingFiles(
  { database: { sql: db }, files }: Source,
  { s3, dataDir }: Settings,
): Promise<string | undefined> {
  // Asked first, since a file is stored before it is known.
  if (!(await liveTables.areCurrent(db)) || !(await isAnyFileKnown(db))) return undefined;
  const listing = files.list()[Symbol.asyncIterator]();
  const { done: isEmpty } = await listing.next();
  await listing.return?.();
  if (!isEmpty) return undefined;
  const store = s3 ? `the bucket ${s3.bucket}` : join(dataDir, 'files');
  return `The installation has files, and ${store} holds none. Check DATA_DIR and S3_URL.`;
}
