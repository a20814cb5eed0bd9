import type { Sql } from '@chalkpost/database';
import { requireInScope } from '@chalkpost/projections';
import type { Access } from '@chalkpost/rules';
import { rosterReads } from '../read-schema';

export interface RosterSubjects {
  personId?: string;
  groupId?: string;
}

const people = rosterReads.selectFrom('reads.people').select(['id', 'teacher']);
const groups = rosterReads.selectFrom('reads.groups').select(['id', 'teacher']);

/** Refuses a person or a group that this user may not see. Higher contexts add their own ids to this check. */
export async function requireOwn(db: Sql, access: Access, ids: RosterSubjects): Promise<void> {
  await requireInScope(db, access, people, ids.personId, 'Person');
  await requireInScope(db, access, groups, ids.groupId, 'Group');
}
