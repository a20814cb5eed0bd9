import type { Settings } from '@chalkpost/config';
import { hasTable } from '@chalkpost/database';
import type { Parts } from '@chalkpost/host';
import { CannotStart } from '@chalkpost/runtime';
import { openExisting } from '../existing-installation';

/** Upgrading the sign-in tables is left to a start, since an older release may still be running on them. */
export async function withAccounts(
  settings: Settings,
  work: (parts: Parts) => Promise<boolean>,
): Promise<boolean> {
  const parts = await openExisting(
    settings,
    'There is no installation. Check DATA_DIR and DATABASE_URL.',
    async (db) => {
      if (!(await hasTable(db, 'auth_invitations')))
        throw new CannotStart('Start this release of Chalkpost once, so that it upgrades the database.');
    },
  );
  return work(parts).finally(() => parts.close());
}
