import type { Sql } from '@chalkpost/database';
import type { Profile } from '@chalkpost/domain';
import { StoreAway } from '@chalkpost/runtime';
import { sql } from 'kysely';

export interface ProfileView extends Profile {
  id: string;
  email: string;
  createdAt: Date;
}

/** Every signed-in teacher has one, so if it is missing, the read tables are only behind. */
export async function getProfile(db: Sql, teacher: string): Promise<ProfileView> {
  const select = sql<ProfileView>`
    select teacher as id, email, full_name, display_name, time_zone, created_at
    from reads.profiles where teacher = ${teacher}`;
  const [profile] = (await select.execute(db)).rows;
  if (!profile) throw new StoreAway('The projector', undefined);
  return profile;
}
