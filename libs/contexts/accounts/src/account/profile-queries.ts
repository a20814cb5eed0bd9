import type { Sql } from '@chalkpost/database';
import { findRows, inScope, refs } from '@chalkpost/projections';
import type { Access } from '@chalkpost/rules';
import { StoreUnavailable } from '@chalkpost/runtime';
import { accountsReads } from '../read-schema';
import type { Profile } from './account-events.rules';

export interface ProfileView extends Profile {
  id: string;
  email: string;
  createdAt: Date;
}

/** Every signed-in teacher has one, so if it is missing, the read tables are only behind. */
export async function getProfile(db: Sql, access: Access): Promise<ProfileView> {
  const query = accountsReads
    .selectFrom('reads.profiles as p')
    .select(['teacher as id', 'email', 'fullName', 'displayName', 'timeZone', 'createdAt'])
    .where((eb) => inScope(access, refs(eb).p));
  const [profile] = await findRows(db, query);
  if (!profile) throw new StoreUnavailable('The projector', undefined);
  return profile;
}
