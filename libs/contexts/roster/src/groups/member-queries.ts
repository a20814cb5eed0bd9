import type { Sql } from '@chalkpost/database';
import { matching, one, page, type Page, type Paging } from '@chalkpost/projections';
import type { Access } from '@chalkpost/rules';
import { sql } from 'kysely';

export interface MemberView {
  personId: string;
  fullName: string;
  email: string;
  joinedAt: Date;
}

export function findGroup(db: Sql, access: Access, id: string): Promise<{ name: string }> {
  const select = sql<{ name: string }>`
    select name from reads.groups where teacher = ${access.workspace} and id = ${id} and deleted_at is null`;
  return one(db, select, 'Group');
}

export async function listMemberIds(db: Sql, access: Access, groupId: string): Promise<string[]> {
  const { rows } = await sql<{ personId: string }>`
    select person_id from reads.memberships where teacher = ${access.workspace} and group_id = ${groupId}`.execute(
    db,
  );
  return rows.map(({ personId }) => personId);
}

export async function listMembers(
  db: Sql,
  access: Access,
  { groupId, search, ...paging }: Paging & { groupId: string; search?: string },
): Promise<Page<MemberView>> {
  await findGroup(db, access, groupId);
  const select = sql<MemberView>`
    select m.person_id, p.full_name, p.email, m.joined_at, p.sort_key
    from reads.memberships m join reads.people p on p.id = m.person_id
    where m.teacher = ${access.workspace} and m.group_id = ${groupId} ${matching('p.search_text', search)}`;
  return page(db, select, ['p.sort_key', 'asc'], paging);
}
