import type { Sql } from '@chalkpost/database';
import { findRows, inScope, refs } from '@chalkpost/projections';
import type { Access } from '@chalkpost/rules';
import { StoreUnavailable } from '@chalkpost/runtime';
import type { Preferences } from '../account/account-events.rules';
import { accountsReads } from '../read-schema';

/** Every signed-in teacher has them, so if they are missing, the read tables are only behind. */
export async function getPreferences(db: Sql, access: Access): Promise<Preferences> {
  const query = accountsReads
    .selectFrom('reads.preferences as p')
    .select(['emailNotifications', 'pushNotifications', 'weeklyReports', 'betaFeatures'])
    .where((eb) => inScope(access, refs(eb).p));
  const [preferences] = await findRows(db, query);
  if (!preferences) throw new StoreUnavailable('The projector', undefined);
  return preferences;
}

export async function isSubscribedToPush(db: Sql, access: Access, sessionId: string): Promise<boolean> {
  const query = accountsReads
    .selectFrom('reads.pushSessions as s')
    .select('sessionId')
    .where((eb) => inScope(access, refs(eb).s))
    .where('sessionId', '=', sessionId);
  return (await findRows(db, query)).length > 0;
}
