import type { Sql } from '@chalkpost/database';
import type { Profile } from '@chalkpost/domain';
import { sql } from 'kysely';
import { one } from '../querying/paging';

export interface ProfileView extends Profile {
  id: string;
  email: string;
  createdAt: Date;
}

export function getProfile(db: Sql, teacher: string): Promise<ProfileView> {
  const select = sql<ProfileView>`
    select teacher as id, email, full_name, display_name, time_zone, created_at
    from reads.profiles where teacher = ${teacher}`;
  return one(db, select, 'Profile');
}
