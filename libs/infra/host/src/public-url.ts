import type { Settings } from '@chalkpost/config';
import type { Sql } from '@chalkpost/database';
import { sql } from 'kysely';
import { findInstallation } from './installation';

/** Undefined unless the site last ran at another address. */
export async function describeChangedUrl(db: Sql, { publicUrl }: Settings): Promise<string | undefined> {
  const former = (await findInstallation(db))?.publicUrl;
  if (!former || former === publicUrl) return undefined;
  return `PUBLIC_URL has changed from ${former} to ${publicUrl}. Links that were given out, in mail, calendars and to auditors, still lead to the old address. Have it redirect to the new one, or resend the homework that is open.`;
}

export async function rememberUrl(db: Sql, { publicUrl }: Settings): Promise<void> {
  await sql`update installation set public_url = ${publicUrl} where public_url is distinct from ${publicUrl}`.execute(
    db,
  );
}
