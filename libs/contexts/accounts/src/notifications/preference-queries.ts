import type { Sql } from '@chalkpost/database';
import type { Access } from '@chalkpost/rules';
import { StoreUnavailable } from '@chalkpost/runtime';
import { sql } from 'kysely';
import type { Preferences } from '../account/account-events.rules';

/** Every signed-in teacher has them, so if they are missing, the read tables are only behind. */
export async function getPreferences(db: Sql, access: Access): Promise<Preferences> {
  const select = sql<Preferences>`
    select email_notifications, push_notifications, weekly_reports, beta_features
    from reads.preferences where teacher = ${access.workspace}`;
  const [preferences] = (await select.execute(db)).rows;
  if (!preferences) throw new StoreUnavailable('The projector', undefined);
  return preferences;
}

export async function isSubscribedToPush(db: Sql, access: Access, sessionId: string): Promise<boolean> {
  const select = sql`select 1 from reads.push_sessions where teacher = ${access.workspace} and session_id = ${sessionId}`;
  return (await select.execute(db)).rows.length > 0;
}
