import type { Sql } from '@chalkpost/database';
import type { Access } from '@chalkpost/rules';
import { StoreUnavailable } from '@chalkpost/runtime';
import { sql } from 'kysely';
import type { Profile } from './account-events.rules';

export interface ProfileView extends Profile {
  id: string;
  email: string;
  createdAt: Date;
}

/** Every signed-in teacher has one, so if it is missing, the read tables are only behind. */
export async function getProfile(db: Sql, access: Access): Promise<ProfileView> {
  const select = sql<ProfileView>`
    select teacher as id, email, full_name, display_name, time_zone, created_at
    from reads.profiles where teacher = ${access.workspace}`;
  const [profile] = (await select.execute(db)).rows;
  if (!profile) throw new StoreUnavailable('The projector', undefined);
  return profile;
}
