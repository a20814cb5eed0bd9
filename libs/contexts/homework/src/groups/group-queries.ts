import type { Sql } from '@chalkpost/database';
import { matching, one, page, type Page, type Paging } from '@chalkpost/projections';
import type { GroupDetails } from '@chalkpost/roster';
import type { Access } from '@chalkpost/rules';
import { sql, type RawBuilder } from 'kysely';
import type { WorkCounts } from '../instances/conditions';
import { activeInstanceIdsOf, sendingsOf } from './group-work';

export interface GroupView extends GroupDetails {
  id: string;
  memberCount: number;
  assignmentCount: number;
  createdAt: Date;
}

export function listGroups(
  db: Sql,
  access: Access,
  filter: Paging & { search?: string },
): Promise<Page<GroupView>> {
  return page(
    db,
    sql<GroupView>`${groupsOf(access)} ${matching('g.search_text', filter.search)}`,
    ['g.position', 'desc'],
    filter,
  );
}

export async function getGroup(
  db: Sql,
  access: Access,
  id: string,
  now: number,
): Promise<GroupView & WorkCounts> {
  const group = await one(db, sql<GroupView>`${groupsOf(access)} and g.id = ${id}`, 'Group');
  const counts = sql<WorkCounts>`
    with active (id) as (${activeInstanceIdsOf(id, access, now)})
    select (select count(*) from active) as active_count,
      count(*) filter (where not is_owed) as done_count, count(*) filter (where is_owed) as missed_count
    from (${sendingsOf(id)}) sendings where id not in (select id from active)`;
  return { ...group, ...(await one(db, counts, 'Group')) };
}

function groupsOf(access: Access): RawBuilder<unknown> {
  return sql`
    select g.id, g.name, g.description, g.created_at, g.position as sort_key,
      (select count(*) from reads.memberships where group_id = g.id) as member_count,
      (select count(*) from (${sendingsOf(sql`g.id`)}) sendings)
        + (select count(*) from reads.instances w join reads.instance_groups on instance_id = w.id
          where w.teacher = ${access.workspace} and waiting and group_id = g.id) as assignment_count
    from reads.groups g where g.teacher = ${access.workspace} and g.deleted_at is null`;
}
